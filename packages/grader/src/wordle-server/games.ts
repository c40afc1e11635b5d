import type { Random } from '@sprout-arcade/random';
import { ReplyStatus } from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { createProber, fits, isAllCorrect, nearestWord, type Turn } from './deduction.js';
import type { Reply } from './replies.js';
import { inSession, TOO_MANY_GUESSES, type Server, type Session } from './session.js';

/** One game, played with no other open. */
export interface PlayedGame {
  readonly id: number;
  /** The guesses that the server did not refuse. */
  readonly turns: readonly Turn[];
  /** The hidden word, if a guess got every letter CORRECT. */
  readonly word?: string;
  /** The reply to one more guess, once the game was won. */
  readonly afterWin?: Reply;
}

/**
 * How many guesses each game misses, on purpose if its word is known sooner. The last games are won
 * on the sixth guess, or on the seventh where the server allows one.
 */
const MISSES = [
  ...Array.from({ length: 36 }, (_, game) => (game % 2) * 4),
  ...Array.from({ length: 12 }, (_, game) => (game % 3 === 2 ? 6 : 5)),
];

const MOST_BROKEN_GAMES = 3;

/** Finds one user's word by play. It misses on purpose until it has missed `misses` times. */
export async function playGame(
  session: Pick<Session, 'connect' | 'guess'>,
  answers: readonly string[],
  misses: number,
  choose: { readonly random: Random; readonly probe: (hidden: string) => string },
): Promise<PlayedGame> {
  const player = await session.connect();
  const turns: Turn[] = [];
  let [untried, fitting] = [answers, answers];
  for (let tries = 0; tries < 2 * TOO_MANY_GUESSES && turns.length < TOO_MANY_GUESSES; tries++) {
    const likely = fitting.length > 0 ? choose.random.pick(fitting) : nearestWord(untried, turns);
    if (likely === undefined) break;
    const guess = fitting.length === 1 && turns.length < misses ? choose.probe(likely) : likely;
    const turn = { guess, ...(await session.guess(player, guess)) };
    untried = untried.filter((word) => word !== guess);
    if (turn.status === ReplyStatus.INVALID_USER) break;
    const isScored = turn.status !== ReplyStatus.WORD_NOT_FOUND;
    fitting = fitting.filter((word) => word !== guess && (!isScored || fits(turn, word)));
    if (!isScored) continue;
    turns.push(turn);
    if (turn.status !== ReplyStatus.OK || isAllCorrect(turn)) break;
  }
  const last = turns.at(-1);
  return {
    id: player.id,
    turns,
    word: last && isAllCorrect(last) ? last.guess : undefined,
    afterWin:
      last?.status === ReplyStatus.WON ? await session.guess(player, last.guess) : undefined,
  };
}

/**
 * Works out a series of hidden words by play. A game that breaks off has no turns, and `broken` is
 * the first such failure.
 */
export async function playGames(
  server: Server,
  random: Random,
): Promise<{ games: PlayedGame[]; broken?: Failure }> {
  const probe = createProber([...server.answers, ...server.guesses], random);
  const games: PlayedGame[] = [];
  const failures: Failure[] = [];
  for (const misses of MISSES) {
    const failure = await inSession(server, async (session) => {
      games.push(await playGame(session, server.answers, misses, { random, probe }));
      return undefined;
    });
    if (!failure) continue;
    games.push({ id: NaN, turns: [] });
    if (failures.push(failure) === MOST_BROKEN_GAMES) break;
  }
  return { games, broken: failures[0] };
}
