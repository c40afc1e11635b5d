import { capitals, MODES } from '@sprout-arcade/wordle-core';
import type { WordleGame } from '../../control/game.js';
import type { WordleText } from '../../drawing/text.js';
import type { Advice } from '../control/advice.js';
import { isClassic } from '../control/game-question.js';
import { HINT_STEPS, type HintState } from '../control/hint.js';
import { isProved, isSure, type Evaluation } from '../control/ratings.js';
import type { Findings } from '../control/task.js';

/** What the coach has to say: its main sentences, and smaller ones that qualify them. */
export interface CoachText {
  readonly points: readonly string[];
  readonly notes: readonly string[];
}

/** That the coach is still at work or has failed. It is empty once all is done. */
export function describeProgress(findings: Findings, t: WordleText): string {
  const { status, advice, review, outside } = findings;
  const isProving = (advice ?? review) !== null && outside === null;
  if (status === 'thinking') return t(isProving ? 'coach.proving' : 'coach.thinking');
  return status === 'done' ? '' : t(`coach.${status}`);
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

function describeLetter({ letter, remaining }: Advice, t: WordleText): string {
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
  if (!advice) return { points: [], notes: limits };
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
