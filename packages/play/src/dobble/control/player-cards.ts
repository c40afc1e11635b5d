import type { Claim, ShownCard, TableView, Way } from '@sprout-arcade/dobble-core';

/** A card, and where it lies: in the centre, at a place in the ring, or in front of a seat. */
export interface PlacedCard {
  readonly card: ShownCard;
  readonly where: 'centre' | 'ring' | 'seat';
  readonly index: number;
}

/** The cards that concern one player: `base` is to be matched with one of `targets`. */
export interface PlayerCards {
  readonly seat: number;
  readonly base: PlacedCard;
  readonly targets: readonly PlacedCard[];
  /** The target that the player has turned to. */
  readonly target: PlacedCard;
}

/** By seat, the `index` of the target last turned to. It is kept when that card is taken. */
export type Aims = Readonly<Record<number, number>>;

/** Every face-up card. */
export function placedCards({ centre, ring, seats }: TableView): PlacedCard[] {
  const place = (where: PlacedCard['where'], cards: readonly (ShownCard | null)[]): PlacedCard[] =>
    cards.flatMap((card, index) => (card ? { card, where, index } : []));
  const held = seats.map(({ card }) => card);
  return [...place('centre', [centre]), ...place('ring', ring), ...place('seat', held)];
}

/** What a player has to look at, or null while they have no claim to make. */
export function playerCardsOf(view: TableView, seat: number, aims: Aims): PlayerCards | null {
  const pairings = view.seats[seat]?.pairings ?? [];
  const cards = placedCards(view);
  const base = cards.find(({ card }) => card.id === pairings[0]?.base);
  const targets = cards.filter(({ card }) => pairings.some(({ target }) => target === card.id));
  // Players start on different targets, so that the first seat is not everyone's victim.
  const target = targets.find(({ index }) => index >= (aims[seat] ?? seat)) ?? targets[0];
  return base && target ? { seat, base, targets, target } : null;
}

/** The claim that a player's two cards share a symbol. */
export function claimAt({ seat, base, target }: PlayerCards, symbol: number): Claim {
  return { seat, base: base.card.id, target: target.card.id, symbol };
}

/** Whether players can have more than one target to turn to in this game. */
export function hasChoice(way: Way, seats: number): boolean {
  return way === 'posy' || ((way === 'prickle' || way === 'weeds') && seats > 2);
}
