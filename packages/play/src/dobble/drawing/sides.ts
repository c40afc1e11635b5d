import type { TableView } from '@sprout-arcade/dobble-core';
import type { SideIndex } from '@sprout-arcade/dobble-core/symbols';
import type { PlacedCard, PlayerCards } from '../control/player-cards.js';
import { isOpen, type TableState } from '../control/table.js';

/** The side that every card shows while it is the one to be matched with. */
export const TARGET_SIDE = 1;

/** The side that one of a player's cards shows. It follows from the card's part, so the two differ. */
export function sideFor({ base }: PlayerCards, placed: PlacedCard): SideIndex {
  return placed.card.id === base.card.id ? 0 : TARGET_SIDE;
}

const basesOf = ({ seats }: TableView): number[] =>
  seats.flatMap(({ pairings }) => pairings.map(({ base }) => base));

/** The same for a watcher. In prickle all cards have both parts, so a watcher follows one player. */
export function watchedSide({ view, outcome }: TableState, { card }: PlacedCard): SideIndex {
  const followed = outcome && isOpen(view, outcome) ? outcome.base : basesOf(view)[0];
  const isBase = view.way === 'prickle' ? card.id === followed : basesOf(view).includes(card.id);
  return isBase ? 0 : TARGET_SIDE;
}
