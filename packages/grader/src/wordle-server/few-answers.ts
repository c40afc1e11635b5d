import { createRandom } from '@sprout-arcade/random';
import type { WordLists } from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { sharedLetters } from './deduction.js';
import { playGame, type PlayedGame } from './games.js';
import { describeReply } from './replies.js';
import type { Post } from './server.js';
import { inSession, sendCommand, type Server } from './session.js';

/** Starts a server with some lists, for as long as `use` takes. */
export type Start = <Result>(
  lists: WordLists,
  use: (post: Post) => Promise<Result>,
) => Promise<Result>;

/** What a server did where no answer could meet the rules about the last word. */
export interface FewAnswers {
  /** False if it kept to words of its own, so that nothing was seen. */
  readonly isTried: boolean;
  readonly oneWord?: Failure;
  readonly alikeWords?: Failure;
}

/** A server that draws blindly from two words passes once in half a million runs. */
const GAMES = 20;

interface Run {
  readonly games: readonly PlayedGame[];
  /** The first game that had no reply, another hidden word, or the last one again for no reason. */
  readonly failure?: Failure;
}

async function playAmong(
  start: Start,
  server: Omit<Server, 'post'>,
  answers: readonly string[],
): Promise<Run> {
  const guesses = [...server.answers, ...server.guesses].filter((word) => !answers.includes(word));
  const choose = { random: createRandom(1), probe: (hidden: string): string => hidden };
  const games: PlayedGame[] = [];
  const broken = await start({ answers, guesses }, (post) =>
    inSession({ ...server, post }, async (session) => {
      while (games.length < GAMES) games.push(await playGame(session, answers, 0, choose));
      return undefined;
    }),
  );

  const isOne = answers.length === 1;
  const listed = isOne ? `answer is ${answers.join()}` : `answers are ${answers.join(' and ')}`;
  const asked = (users: number): Pick<Failure, 'input' | 'expected' | 'repeat'> => ({
    input: `the only ${listed}, and ${users === 1 ? 'a user plays' : `${users} users play in turn`}`,
    expected: `${isOne ? 'that word each time' : 'those words in turn'}, since a rule that no answer can meet is dropped`,
    repeat: sendCommand(server, [{ finds: isOne ? users : GAMES }], answers),
  });
  for (const [index, { word, turns }] of games.entries()) {
    if (word !== undefined && (isOne || word !== games[index - 1]?.word)) continue;
    const replies = turns.map((turn) => `${turn.guess}: ${describeReply(turn)}`);
    const actual = word ? `${word} twice in a row` : ['another word', ...replies].join('\n');
    return { games, failure: { ...asked(index + 1), actual } };
  }
  return { games, failure: broken && { ...broken, ...asked(games.length + 1) } };
}

/** Starts a server with one answer, and then with that one and the one most like it. */
export async function tryFewAnswers(
  start: Start,
  server: Omit<Server, 'post'>,
): Promise<FewAnswers> {
  const [first = '', ...others] = server.answers;
  const shared = (word: string): number => sharedLetters(first, word).length;
  const alike = others.sort((a, b) => shared(b) - shared(a)).slice(0, 1);
  const one = await playAmong(start, server, [first]);
  const two = alike.length > 0 ? await playAmong(start, server, [first, ...alike]) : one;

  // Every game was played out, and next to none had a word that it was given.
  const hasOwnWords = ({ games }: Run): boolean =>
    games.length === GAMES && games.filter(({ word }) => word !== undefined).length < GAMES / 4;
  if (hasOwnWords(one) && hasOwnWords(two)) return { isTried: false };
  return { isTried: true, oneWord: one.failure, alikeWords: two === one ? undefined : two.failure };
}
