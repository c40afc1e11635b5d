import type { Random } from '@sprout-arcade/random';
import { ReplyStatus } from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { areSameResults, describeReply, resultNames, type Reply } from './replies.js';
import {
  askedOf,
  FailedStep,
  FEW_PLAYERS,
  TOO_MANY_GUESSES,
  type Player,
  type Server,
  type Session,
} from './session.js';

/** A player who has missed once. Guessing that word again must miss again, with the same results. */
export interface Misser {
  readonly player: Player;
  readonly word: string;
  readonly first: Reply;
  misses: number;
}

/** What a check of users works with. */
export interface Context {
  readonly server: Server;
  readonly session: Session;
  readonly random: Random;
}

/** A check of users. It needs no hidden word to be known, so wrong scoring does not fail it. */
export type Check = (context: Context) => Promise<Failure | undefined>;

const MOST_LUCKY_GUESSES = 25;

/** Under the assignment's 1,000 even if a server is graded twice, and over a byte's 256. */
export const MANY_USERS = 300;

/**
 * Connects a player and has them miss. One who wins by luck is replaced. So is one whose word is
 * refused, and the other list is tried, since the dictionary has a line of its own.
 */
export async function connectAndMiss({ server, session, random }: Context): Promise<Misser> {
  const { answers, guesses } = server;
  let words = answers.length > 1 ? answers : guesses;
  let firstRefusal: Failure | undefined;
  for (let tries = 1; ; tries++) {
    const [player, word] = [await session.connect(), random.pick(words)];
    const first = await session.guess(player, word);
    if (first.status === ReplyStatus.OK) return { player, word, first, misses: 1 };
    const [expected, actual] = [
      'OK, since it is a listed word and a first miss',
      describeReply(first),
    ];
    if (first.status === ReplyStatus.WORD_NOT_FOUND) {
      const steps = [{ connects: 1 }, { user: { number: 1 }, guess: word }];
      firstRefusal ??= { ...askedOf(server, steps), expected, actual };
      words = words === answers && guesses.length > 0 ? guesses : answers;
    } else if (first.status !== ReplyStatus.WON) {
      throw new FailedStep(
        session.failure(expected, actual, player.number > FEW_PLAYERS ? player : undefined),
      );
    }
    if (tries === MOST_LUCKY_GUESSES)
      throw new FailedStep(firstRefusal ?? session.failure(expected, actual, player));
  }
}

/** Makes a player's miss once more. */
export function missAgain({ session }: Context, misser: Misser): Promise<Reply> {
  misser.misses++;
  return session.guess(misser.player, misser.word);
}

/** Misses until the reply is not OK, or until no right server would still say that it is. */
export async function missToEnd(context: Context, misser: Misser): Promise<Reply> {
  for (;;) {
    const reply = await missAgain(context, misser);
    if (reply.status !== ReplyStatus.OK || misser.misses >= TOO_MANY_GUESSES) return reply;
  }
}

/** Fails unless a player's game goes on, with the same hidden word. */
async function expectUnchanged(
  context: Context,
  misser: Misser,
  only?: Player,
): Promise<Failure | undefined> {
  const reply = await missAgain(context, misser);
  const { results } = misser.first;
  if (reply.status !== ReplyStatus.INVALID_USER && areSameResults(reply.results, results))
    return undefined;
  const expected = `user ${misser.player.number} gets the same results as before: ${resultNames(results)}`;
  return context.session.failure(expected, describeReply(reply), only);
}

function expectNewId(
  { session }: Context,
  player: Player,
  others: readonly Player[],
): Failure | undefined {
  const twin = others.find(({ id }) => id === player.id);
  if (!twin) return undefined;
  const actual = `users ${twin.number} and ${player.number}, both still playing, have id ${player.id}`;
  return session.failure(
    'an id of their own for each user',
    actual,
    others.length > 2 ? player : undefined,
  );
}

/** A new user's id is known to the server. */
export const checkConnect: Check = async ({ server, session }) => {
  const reply = await session.guess(await session.connect(), server.answers[0] ?? '');
  if (reply.status !== ReplyStatus.INVALID_USER) return undefined;
  return session.failure('the guess of a user who has connected is taken', describeReply(reply));
};

/** Open games have different ids, also once an earlier user has been removed. */
export const checkIds: Check = async (context) => {
  const first = await connectAndMiss(context);
  const second = await context.session.connect();
  const clash = expectNewId(context, second, [first.player]);
  if (clash) return clash;
  await missToEnd(context, first);
  return expectNewId(context, await context.session.connect(), [second]);
};

/** Another's connecting does not change a user's word. */
export const checkOwnWord: Check = async (context) => {
  const first = await connectAndMiss(context);
  await context.session.connect();
  return expectUnchanged(context, first);
};

/** A loser is removed. */
export const checkLoserRemoved: Check = async (context) => {
  const loser = await connectAndMiss(context);
  if ((await missToEnd(context, loser)).status !== ReplyStatus.LOST) return undefined;
  const reply = await missAgain(context, loser);
  if (reply.status === ReplyStatus.INVALID_USER) return undefined;
  return context.session.failure('INVALID_USER for a guess after the loss', describeReply(reply));
};

/** Removing one user leaves those who came later as they were. */
export const checkOthersStay: Check = async (context) => {
  const loser = await connectAndMiss(context);
  const [second, third] = [await connectAndMiss(context), await connectAndMiss(context)];
  // A server that mixes up its users anyway loses other lines for that, and this is not to blame.
  const isSteady = !(await expectUnchanged(context, second));
  await missToEnd(context, loser);
  return (
    (isSteady ? await expectUnchanged(context, second) : undefined) ??
    expectUnchanged(context, third)
  );
};

/** Hundreds of games can be open together. The requests take turns, as the text asks for no threads. */
export const checkManyUsers: Check = async (context) => {
  const missers: Misser[] = [];
  while (missers.length < MANY_USERS) {
    const misser = await connectAndMiss(context);
    const clash = expectNewId(
      context,
      misser.player,
      missers.map(({ player }) => player),
    );
    if (clash) return clash;
    missers.push(misser);
  }
  for (const misser of missers) {
    const failure = await expectUnchanged(context, misser, misser.player);
    if (failure) return failure;
  }
  return undefined;
};
