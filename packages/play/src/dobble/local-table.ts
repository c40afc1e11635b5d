import { localSeats, seatCount, type Options } from './options.js';
import type { DobbleState } from './state.js';
import type { TableState } from './table.js';
import type { DobbleTranslate } from './wording.js';

const BOTS = ['fern', 'basil', 'hazel', 'rowan', 'poppy', 'sage', 'ivy'] as const;

function seatNames(options: Options, t: DobbleTranslate): string[] {
  const length = seatCount(options);
  return options.company === 'friends'
    ? Array.from({ length }, (_, seat) => t('seat.person', { n: seat + 1 }))
    : [t('seat.you'), ...BOTS.slice(0, length - 1).map((bot) => t(`seat.${bot}`))];
}

/** The table of a game on this device. */
export function localTable(
  { offer, game, view, aims }: DobbleState,
  t: DobbleTranslate,
): TableState {
  return {
    view,
    aims,
    names: seatNames(offer.options, t),
    local: localSeats(offer.options),
    outcome: game.outcomes.at(-1) ?? null,
    now: game.ms,
  };
}
