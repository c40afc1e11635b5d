import { countOf } from '../control/game.js';
import type { DobbleState } from '../control/state.js';
import { localTable } from './local-table.js';
import { podiumText, winnerText, type DobbleTranslate } from './wording.js';

/** A labelled number. */
export type Figure = readonly [label: string, value: string];

/** A time as a stopwatch shows it: `1:07.3`. */
export function formatTime(ms: number, t: DobbleTranslate): string {
  const tenths = Math.floor(ms / 100);
  return t('time', { minutes: Math.floor(tenths / 600), seconds: (tenths % 600) / 10 });
}

/** How far a game against the clock has come. Every card but one has to be matched. */
export function progressOf({ game, setup }: DobbleState): Record<'found' | 'total', number> {
  return { found: countOf(game, 'right'), total: setup.cardCount - 1 };
}

/** How a game against the clock stands. */
export function raceFigures(state: DobbleState, t: DobbleTranslate): Figure[] {
  const { game } = state;
  return [
    [t('score.found'), t('score.progress', progressOf(state))],
    [t('score.time'), formatTime(game.ms, t)],
    [t('score.misses'), t('number', { n: countOf(game, 'wrong') })],
  ];
}

/** How a game against the clock ended, its time first. */
export function resultFigures({ game, bestMs }: DobbleState, t: DobbleTranslate): Figure[] {
  const seconds = game.ms / 1000 / countOf(game, 'right');
  const best: Figure[] =
    bestMs === null
      ? []
      : [[t(game.ms < bestMs ? 'result.oldBest' : 'result.best'), formatTime(bestMs, t)]];
  return [
    [t('result.time'), formatTime(game.ms, t)],
    [t('result.pace'), t('result.seconds', { seconds })],
    [t('score.misses'), t('number', { n: countOf(game, 'wrong') })],
    ...best,
  ];
}

/** The heading of the result screen. */
export function resultTitle(state: DobbleState, t: DobbleTranslate): string {
  const { setup, game, bestMs } = state;
  if (setup.options.company !== 'alone') return winnerText(localTable(state, t), t);
  if (bestMs !== null && game.ms < bestMs) return t('result.newBest');
  return t(countOf(game, 'wrong') === 0 ? 'result.flawless' : 'result.cleared');
}

/** What a screen reader says at a pause or the result. During play the table has its own text. */
export function announce(state: DobbleState, t: DobbleTranslate): string {
  const { phase, setup } = state;
  if (phase !== 'finished') return phase === 'paused' ? t('pause.title') : '';
  if (setup.options.company !== 'alone') return podiumText(localTable(state, t), t);
  const figures = resultFigures(state, t).map(([label, value]) =>
    t('say.figure', { label, value }),
  );
  return [resultTitle(state, t), ...figures].join(' ');
}
