import { capitals, isWin, MODES } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../../control/game.js';
import { listOf, type WordleText } from '../../drawing/text.js';
import type { Suggestion } from '../control/advice.js';
import { isClassic } from '../control/game-question.js';
import type { HelperState } from '../control/helper.js';
import { HINT_STEPS, type HintState } from '../control/hint.js';
import { isProved, isSure, type Evaluation } from '../control/ratings.js';
import type { Findings } from '../control/task.js';

/** The helper lists the remaining words when there are no more than this. */
const MOST_LISTED = 12;

/** What the coach has to say: its main sentences, and smaller ones that qualify them. */
export interface CoachText {
  readonly points: readonly string[];
  readonly notes: readonly string[];
}

/** That the coach is still at work or has failed. It is empty once all is done. */
export function describeProgress({ status, advice, review }: Findings, t: WordleText): string {
  if (status === 'thinking') return t((advice ?? review) ? 'coach.proving' : 'coach.thinking');
  return status === 'failed' ? t('coach.failed') : '';
}

/** What the coach cannot do in this kind of game, if anything. */
export function describeLimits(game: WordleGame, task: 'hint' | 'review', t: WordleText): string[] {
  if (game.kind === 'challenge') return [t('coach.challenge')];
  if (MODES[game.kind].isEvasive) return [t(`${task}.evasive`)];
  return MODES[game.kind].boards > 1 ? [t(`${task}.boards`)] : [];
}

function describeGuess(best: Evaluation, hasFigures: boolean, t: WordleText): CoachText {
  const word = capitals(best.guess);
  const isBest = hasFigures && isProved(best);
  const risk = isSure(best) ? [] : [t(best.isExact ? 'advice.unwinnable' : 'advice.doubtful')];
  const figure = t(isBest ? 'advice.proved' : 'advice.estimated', { expected: best.expected });
  return {
    points: [t(isBest ? 'advice.best' : 'advice.good', { word })],
    notes: hasFigures ? [...risk, figure] : risk,
  };
}

function describeLetter({ letter, remaining }: Suggestion, t: WordleText): string {
  if (!letter) return '';
  const { place, count } = letter;
  const values = { letter: capitals(letter.letter), place: (place ?? 0) + 1, some: count };
  const key = place === undefined ? 'hint.try' : 'hint.place';
  return t(key, { ...values, count: remaining.length });
}

/** A point for each step of a hint that is on show. */
export function describeHint(
  { advice, shown }: HintState,
  game: WordleGame,
  t: WordleText,
): CoachText {
  const limits = describeLimits(game, 'hint', t);
  if (!advice || !('best' in advice)) return { points: [], notes: limits };
  const count = advice.remaining.length;
  const guess = describeGuess(advice.best, isClassic(game), t);
  const points = [
    MODES[game.kind].boards > 1
      ? t('hint.board', { count, number: advice.board + 1 })
      : t('advice.count', { count }),
    describeLetter(advice, t),
    ...guess.points,
  ];
  const notes = shown === HINT_STEPS.length ? [...guess.notes, ...limits] : limits;
  return { points: points.slice(0, shown), notes };
}

/** The helper's answer to the clues so far. */
export function describeHelp({ advice, rows }: HelperState, t: WordleText): CoachText {
  if (rows.some(isWin)) return { points: [t('helper.won')], notes: [] };
  if (!advice) return { points: [], notes: [] };
  if ('clash' in advice) {
    const names = advice.clash.map((row) =>
      t('helper.row', { word: capitals(rows[row]?.guess ?? ''), number: row + 1 }),
    );
    const clash = t('helper.clash', { count: names.length, rows: listOf(names, t) });
    return { points: [names.length > 0 ? clash : t('helper.none')], notes: [t('helper.check')] };
  }
  const { remaining, best, isRare } = advice;
  const count = remaining.length;
  const { points, notes } = describeGuess(best, true, t);
  const left =
    count > MOST_LISTED
      ? t('advice.count', { count })
      : t('helper.words', { count, words: listOf(remaining.map(capitals), t) });
  return { points, notes: [...notes, left, ...(isRare ? [t('helper.rare')] : [])] };
}

/** Why the helper did not add a word. */
export function describeHelperFault(state: HelperState, t: WordleText): string | undefined {
  return state.fault ? t(`helper.${state.fault}`, { length: state.length }) : undefined;
}
