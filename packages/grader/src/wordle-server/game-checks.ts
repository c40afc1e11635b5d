import {
  getCommonCharacterCount,
  lettersOf,
  ReplyStatus,
  scoreGuess,
} from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { fits, hasRepeat, isAllCorrect, type Turn } from './deduction.js';
import type { Game } from './games.js';
import { describeReply, resultNames } from './replies.js';
import { askedOf, type Server } from './session.js';
import type { Step } from './steps.js';

type Asked = Pick<Failure, 'input' | 'repeat'>;

const stepsOf = (turns: readonly Turn[], number = 1): Step[] => [
  { connects: 1 },
  ...turns.map(({ guess }) => ({ user: { number }, guess })),
];

const shortestFirst = (games: readonly Game[]): Game[] =>
  games.toSorted((a, b) => a.turns.length - b.turns.length);

/** Fails if too few hidden words were found for the checks that need them to mean anything. */
export function checkFound(server: Server, games: readonly Game[]): Failure | undefined {
  const missed = games.filter(({ word }) => word === undefined);
  const [shown] = shortestFirst(missed);
  if (!shown || missed.length <= games.length / 2) return undefined;
  const replies = shown.turns.map((turn) => `${turn.guess}: ${describeReply(turn)}`);
  return {
    ...askedOf(server, stepsOf(shown.turns)),
    expected: 'replies that lead to a word in the list of answers',
    actual: [`no word was found in ${missed.length} of ${games.length} games`, ...replies].join(
      '\n',
    ),
  };
}

/** Fails on the first wrong results, among turns where a letter repeats or among those where none does. */
export function checkScoring(
  server: Server,
  games: readonly Game[],
  withRepeats: boolean,
): Failure | undefined {
  for (const { turns, word } of games) {
    if (word === undefined) continue;
    const wrong = turns.find(
      (turn) => (hasRepeat(turn.guess) || hasRepeat(word)) === withRepeats && !fits(turn, word),
    );
    if (!wrong) continue;
    return {
      ...askedOf(server, stepsOf([wrong]), word),
      expected: resultNames(scoreGuess(wrong.guess, word)),
      actual: resultNames(wrong.results),
    };
  }
  return undefined;
}

/** Fails unless a game is won exactly when every letter is right. */
export function checkWinning(server: Server, games: readonly Game[]): Failure | undefined {
  for (const { turns, word } of shortestFirst(games)) {
    const last = turns.at(-1);
    if (!last || (last.status === ReplyStatus.WON) === isAllCorrect(last)) continue;
    return {
      ...askedOf(server, stepsOf(turns), word),
      expected: word ? 'WON, even on the last guess' : 'WON only with every letter CORRECT',
      actual: describeReply(last),
    };
  }
  return undefined;
}

/** Fails unless a winner is removed. If nobody won, nothing was seen, and it fails as `noWin`. */
export function checkWinnerRemoved(
  server: Server,
  games: readonly Game[],
  noWin: Failure | undefined,
): Failure | undefined {
  const won = games.filter(({ afterWin }) => afterWin);
  const kept = won.find(({ afterWin }) => afterWin?.status !== ReplyStatus.INVALID_USER);
  const last = kept?.turns.at(-1);
  if (!kept?.afterWin || !last) return won.length > 0 ? undefined : noWin;
  return {
    ...askedOf(server, stepsOf([last, last]), last.guess),
    expected: 'INVALID_USER for a guess after the win',
    actual: describeReply(kept.afterWin),
  };
}

/** Two hidden words that came one after the other, and the requests that show them. */
interface Succession extends Asked {
  readonly before: string;
  readonly word: string;
}

/** Every two games in a row whose words were both found. */
export function successionsOf(server: Server, games: readonly Game[]): Succession[] {
  return games.flatMap(({ word, turns }, index) => {
    const before = games[index - 1]?.word;
    if (word === undefined || before === undefined) return [];
    const steps = [
      ...stepsOf(games[index - 1]?.turns.slice(-1) ?? []),
      ...stepsOf(turns.slice(-1), 2),
    ];
    const input = `two users connect in turn, and the first is given ${before}`;
    return { before, word, input, repeat: askedOf(server, steps).repeat };
  });
}

/** The letters that two words share, each once. No way of counting shared letters gives fewer. */
function sharedLetters(a: string, b: string): string[] {
  return [...new Set(lettersOf(a))].filter((letter) => lettersOf(b).includes(letter));
}

/**
 * Fails if a word shares too many letters with the last, although some answer would not. The text
 * does not say whether a repeated letter counts twice, so a word that is wrong only if it does is a
 * warning.
 */
export function checkUnlike(
  { answers }: Server,
  successions: readonly Succession[],
  most: number,
): { failure?: Failure; warnings: string[] } {
  const isUnlike = (a: string, b: string): boolean => getCommonCharacterCount(a, b) <= most;
  const alike = successions.filter(
    ({ before, word }) =>
      !isUnlike(before, word) &&
      answers.some((other) => other !== before && isUnlike(before, other)),
  );
  const wrong = alike.find(({ before, word }) => sharedLetters(before, word).length > most);
  if (wrong) {
    const { input, repeat, before, word } = wrong;
    const expected = `a second word that shares at most ${most} letters with ${before}`;
    const actual = `${word}, which shares ${sharedLetters(before, word).join(', ')}`;
    return { failure: { input, expected, actual, repeat }, warnings: [] };
  }
  const warnings = alike
    .slice(0, 1)
    .map(
      ({ before, word }) =>
        `${word} followed ${before}: they share over ${most} letters if repeats count.`,
    );
  return { warnings };
}

/** Fails if a word comes twice in a row, although there is another. */
export function checkNew(
  { answers }: Server,
  successions: readonly Succession[],
): Failure | undefined {
  const same = successions.find(({ before, word }) => before === word);
  if (!same || answers.length < 2) return undefined;
  const { input, repeat, word } = same;
  return { input, expected: 'another word for the second', actual: `${word} again`, repeat };
}
