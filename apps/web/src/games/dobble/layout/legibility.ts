import type { Sides } from '@sprout-arcade/dobble-core/symbols';
import { createSizeCheck } from './word-card.js';

/** The smallest type that a word is dealt in, in CSS pixels. */
export const SMALLEST_TYPE = 14;

/** The size of a window, in CSS pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
}

/** The screen that a room's cards are chosen for, since its host cannot see the players'. */
export const PHONE: Viewport = { width: 390, height: 844 };

/** What shares a window with the cards. */
export interface Seating {
  readonly people: number;
  /** Whether there is a row of cards to turn to. */
  readonly hasChoice: boolean;
}

/** The least width that the table's style sheets give a card. A phone may be held either way. */
export function cardWidth({ width, height }: Viewport, { people, hasChoice }: Seating): number {
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (people > 2) return Math.min(0.17 * long, 0.33 * short);
  if (people === 2) return Math.min(0.22 * long, 0.45 * short);
  const [bars, choice] = [220, hasChoice ? 0.83 : 1];
  return Math.min(0.494 * (long - bars) * choice, (short - (short < 600 ? 70 : bars)) * choice);
}

/** Gives the width in pixels that a card of so many symbols needs, for all a deck's words to be read. */
export function createWidthCheck(symbols: readonly Sides[]): (perCard: number) => number {
  const words = symbols.flat().flatMap(({ text, picture }) => (picture ? [] : text));
  const sizeFor = createSizeCheck(words);
  return (perCard) => (words.length === 0 ? 0 : SMALLEST_TYPE / sizeFor(perCard));
}
