import type { SideIndex } from '@sprout-arcade/dobble-core/symbols';
import type { Project } from './project.js';

type Packed = Pick<Project, 'cards' | 'packs'>;

/** Where a card of two packs belongs. Twins have the same number. */
export interface PlaceInPack {
  readonly pack: SideIndex;
  /** From 1. */
  readonly number: number;
}

/** How many cards each pack has. */
const packSize = ({ cards, packs }: Packed): number => cards.length / (packs ?? 1);

/** The pack and number of the card at a position. */
export function placeInPack(project: Packed, index: number): PlaceInPack {
  const size = packSize(project);
  return { pack: index < size ? 0 : 1, number: (index % size) + 1 };
}

/** A project without its second pack, so that any two cards share exactly one symbol. */
export function firstPack(project: Project): Project {
  const { card, print, symbols, cards } = project;
  return { card, print, symbols, cards: cards.slice(0, packSize(project)) };
}

/** Whether each card of a second pack has the symbols of its twin. */
export function hasTwins(project: Packed): boolean {
  const size = packSize(project);
  const contents = project.cards.map((card) =>
    card
      .map(({ symbol }) => symbol)
      .sort((a, b) => a - b)
      .join(),
  );
  return Number.isInteger(size) && contents.every((each, at) => each === contents[at % size]);
}
