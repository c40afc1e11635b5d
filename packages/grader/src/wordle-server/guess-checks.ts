import { lettersOf, ReplyStatus } from '@sprout-arcade/wordle-core';
import { firstFailure, type Failure } from '../sheet/sheet.js';
import { areSameResults, describeReply, resultNames, statusName, type Reply } from './replies.js';
import { inSession, type Server } from './session.js';
import {
  connectAndMiss,
  missAgain,
  missToEnd,
  type Check,
  type Context,
  type Misser,
} from './user-checks.js';

/** The text loses a player who has guessed "more than" six times, which is read both ways. */
const LIMITS = [6, 7];

/** Ids that no server gives out in a few hundred games, short of chance: one within a table of 1,000. */
const UNKNOWN_IDS = [999, 987_654_321];

const SAMPLED_WORDS = 8;

/** The miss on which a server's games are lost, once a check has seen it. */
export interface Limit {
  misses?: number;
}

const ending = (misser: Misser, reply: Reply): string =>
  `${statusName(reply.status)} on miss ${misser.misses}`;

/** A word of the right length that no list has. */
function nonsense({ answers }: Server): string {
  return lettersOf(answers[0] ?? '')
    .map((_, place) => 'qxz'[place % 3])
    .join('');
}

/** A game is lost on the sixth or seventh miss, whose letters are still scored. */
export function checkLimit(limit: Limit): Check {
  return async (context) => {
    const misser = await connectAndMiss(context);
    const reply = await missToEnd(context, misser);
    if (reply.status === ReplyStatus.LOST) limit.misses = misser.misses;
    if (!LIMITS.includes(limit.misses ?? 0)) {
      return context.session.failure(
        'LOST on the sixth miss, or the seventh',
        ending(misser, reply),
      );
    }
    const { results } = misser.first;
    if (areSameResults(reply.results, results)) return undefined;
    return context.session.failure(`LOST, with ${resultNames(results)}`, describeReply(reply));
  };
}

async function expectLimit(
  context: Context,
  misser: Misser,
  { misses }: Limit,
  reason: string,
): Promise<Failure | undefined> {
  const reply = await missToEnd(context, misser);
  if (reply.status === ReplyStatus.LOST && misser.misses === misses) return undefined;
  const expected = `user ${misser.player.number} gets LOST on miss ${misses ?? LIMITS.join(' or ')}`;
  return context.session.failure(`${expected}, since ${reason}`, ending(misser, reply));
}

/** Each user's guesses are counted apart, from none. */
export function checkOwnCount(limit: Limit): Check {
  return async (context) => {
    const first = await connectAndMiss(context);
    await missAgain(context, first);
    const second = await connectAndMiss(context);
    await missAgain(context, second);
    const reason = 'each user has a count of their own';
    return (
      (await expectLimit(context, first, limit, reason)) ??
      (await expectLimit(context, second, limit, reason)) ??
      expectLimit(context, await connectAndMiss(context), limit, reason)
    );
  };
}

/** An unknown word is refused, and costs no guess. */
export function checkUnknownWord(limit: Limit): Check {
  return async (context) => {
    const { session, server } = context;
    const misser = await connectAndMiss(context);
    const reply = await session.guess(misser.player, nonsense(server));
    if (reply.status !== ReplyStatus.WORD_NOT_FOUND) {
      return session.failure('WORD_NOT_FOUND', describeReply(reply));
    }
    if (limit.misses === undefined) return undefined;
    return expectLimit(context, misser, limit, 'an unknown word costs no guess');
  };
}

/** An unknown user is refused, before their word is looked at. */
export const checkUnknownUser: Check = ({ server }) => {
  const cases = [server.answers[0] ?? '', nonsense(server)].flatMap((word) =>
    UNKNOWN_IDS.map((id) => ({ id, word })),
  );
  return firstFailure(cases, ({ id, word }) =>
    inSession(server, async (session) => {
      const reply = await session.guess({ id }, word);
      if (reply.status === ReplyStatus.INVALID_USER) return undefined;
      return session.failure('INVALID_USER, whatever the word', describeReply(reply));
    }),
  );
};

/** Both lists are known from end to end, and a word that is one letter away is not. */
export const checkDictionary: Check = ({ server, random }) => {
  const sample = (words: readonly string[]): string[] => [
    ...words.slice(0, 1),
    ...words.slice(-1),
    ...random.shuffle(words).slice(0, SAMPLED_WORDS),
  ];
  const listed = new Set([...server.answers, ...server.guesses]);
  const known = new Set([...sample(server.answers), ...sample(server.guesses)]);
  // A server may know more words than the files have, so these must not be words at all.
  const near = [...known].slice(0, 4).flatMap((word) => {
    const letters = lettersOf(word);
    const q = word === word.toLowerCase() ? 'q' : 'Q';
    return [letters.with(-1, q), letters.with(0, q)].map((changed) => changed.join(''));
  });
  const unknown = near.filter((word) => !listed.has(word) && !/^q[aeiouwy]|[ainu]q$/i.test(word));

  return firstFailure([...known, ...unknown], (word) =>
    inSession(server, async (session) => {
      const reply = await session.guess(await session.connect(), word);
      const isRefused = reply.status === ReplyStatus.WORD_NOT_FOUND;
      if (reply.status !== ReplyStatus.INVALID_USER && isRefused !== known.has(word))
        return undefined;
      const list = server.answers.includes(word) ? 'answers' : 'further guesses';
      return session.failure(
        known.has(word) ? `results, since ${word} is in the list of ${list}` : 'WORD_NOT_FOUND',
        describeReply(reply),
      );
    }),
  );
};
