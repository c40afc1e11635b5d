import { ReplyStatus, scoreGuess } from '@sprout-arcade/wordle-core';
import type { Failure } from '../sheet/sheet.js';
import { fits, hasRepeat, isAllCorrect, type Turn } from './deduction.js';
import type { PlayedGame } from './games.js';
import { describeReply, resultNames } from './replies.js';
import { askedOf, type Server } from './session.js';
import type { Step } from './steps.js';

const stepsOf = (turns: readonly Turn[]): Step[] => [
  { connects: 1 },
  ...turns.map(({ guess }) => ({ user: { number: 1 }, guess })),
];

const shortestFirst = (games: readonly PlayedGame[]): PlayedGame[] =>
  games.toSorted((a, b) => a.turns.length - b.turns.length);

/** Fails if too few hidden words were found for the checks that need them to mean anything. */
export function checkFound(server: Server, games: readonly PlayedGame[]): Failure | undefined {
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
  games: readonly PlayedGame[],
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
export function checkWinning(server: Server, games: readonly PlayedGame[]): Failure | undefined {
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
  games: readonly PlayedGame[],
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
