import { localSeats, seatCount, type DobbleOptions } from '../control/options.js';
import type { DobbleState } from '../control/state.js';
import type { TableState } from '../control/table.js';
import type { DobbleTranslate } from './wording.js';

const BOTS = ['fern', 'basil', 'hazel', 'rowan', 'poppy', 'sage', 'ivy'] as const;

function seatNames(options: DobbleOptions, t: DobbleTranslate): string[] {
  const length = seatCount(options);
  return options.company === 'friends'
    ? Array.from({ length }, (_, seat) => t('seat.person', { n: seat + 1 }))
    : [t('seat.you'), ...BOTS.slice(0, length - 1).map((bot) => t(`seat.${bot}`))];
}

/** The table of a game on this device. */
export function localTable(
  { setup, game, view, aims }: DobbleState,
  t: DobbleTranslate,
): TableState {
  return {
    view,
    aims,
    names: seatNames(setup.options, t),
    local: localSeats(setup.options),
    outcome: game.outcomes.at(-1) ?? null,
    now: game.ms,
  };
}
