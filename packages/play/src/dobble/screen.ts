import { countOf } from './game.js';
import { localSeats } from './options.js';
import type { DobbleState } from './state.js';
import {
  formatTime,
  seatNames,
  standingsOf,
  winnerText,
  type DobbleTranslate,
  type Seating,
} from './wording.js';

/** A labelled number. */
export type Figure = readonly [label: string, value: string];

/** Who is at the table of a game on this device. */
export function seatingOf({ offer: { options } }: DobbleState, t: DobbleTranslate): Seating {
  return { names: seatNames(options, t), local: localSeats(options) };
}

/** How a game against the clock stands. Every card but one has to be matched. */
export function raceFigures({ game, offer }: DobbleState, t: DobbleTranslate): Figure[] {
  const progress = { found: countOf(game, 'right'), total: offer.cardCount - 1 };
  return [
    [t('score.found'), t('score.progress', progress)],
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
  const { offer, view, game, bestMs } = state;
  if (offer.options.company !== 'alone') return winnerText(view, seatingOf(state, t), t);
  if (bestMs !== null && game.ms < bestMs) return t('result.newBest');
  return t(countOf(game, 'wrong') === 0 ? 'result.flawless' : 'result.cleared');
}

/** What to say aloud when the cards are put away. The table speaks for itself during play. */
export function announce(state: DobbleState, t: DobbleTranslate): string {
  const { phase, offer, view } = state;
  if (phase !== 'finished') return phase === 'paused' ? t('pause.title') : '';
  const lines =
    offer.options.company === 'alone'
      ? resultFigures(state, t).map(([label, value]) => t('say.figure', { label, value }))
      : standingsOf(view, seatNames(offer.options, t)).map(({ name, score }) =>
          t('say.figure', { label: name, value: t('score.cards', { count: score }) }),
        );
  return [resultTitle(state, t), ...lines].join(' ');
}
