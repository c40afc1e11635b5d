import type { Artwork, Drawing, Lettering, Raster } from '../artwork.js';
import type { Placement } from '../layout.js';
import type { Picture } from '../picture.js';
import type { Problem } from '../problem.js';

/** One symbol of a deck: a picture, a word, or a picture paired with its word. */
export interface DeckSymbol {
  /** No two symbols of a deck have the same name. */
  readonly name: string;
  readonly picture?: Drawing | Raster;
  readonly word?: Lettering;
}

/** A deck's symbols after some were added, and why any others were not. */
export interface Additions {
  readonly symbols: DeckSymbol[];
  readonly problems: Problem[];
}

/** Which of its forms a symbol takes on one card. */
export type Face = 'picture' | 'word';

/** A symbol on a card, by its position in `symbols`. `size` is the longer side of its artwork's box. */
export interface PlacedSymbol extends Placement<number> {
  readonly face: Face;
}

/** What decides where symbols go. */
export interface CardSettings {
  readonly shape: 'round' | 'square';
  /** The diameter or side. */
  readonly sizeMm: number;
  /** The least length of a symbol's longer side. */
  readonly smallestMm: number;
}

/** What can change without moving any symbol. */
export interface PaperSettings {
  readonly title: string;
  readonly paper: 'a4' | 'letter';
  /** The cards' own colour, as `#rrggbb`. */
  readonly background: string;
  /** How far that colour runs past the cut. */
  readonly bleedMm: number;
  readonly cutLines: boolean;
  /** Whether a page of backs follows each page of cards. */
  readonly backs: boolean;
  /** Whether the PDF ends with the rules, a key and a ruler. */
  readonly guide: boolean;
}

/** A finished deck, as plain data that holds all its artwork and placements. */
export interface Project {
  readonly card: CardSettings;
  readonly print: PaperSettings;
  readonly symbols: readonly DeckSymbol[];
  readonly cards: readonly (readonly PlacedSymbol[])[];
}

/** Round cards of 85 mm. */
export const DEFAULT_CARD: CardSettings = { shape: 'round', sizeMm: 85, smallestMm: 8 };

/** White cards on one side of A4, with cut lines and the guide. */
export const DEFAULT_PRINT: PaperSettings = {
  title: 'One Match',
  paper: 'a4',
  background: '#ffffff',
  bleedMm: 0,
  cutLines: true,
  backs: false,
  guide: true,
};

/** What is drawn for a placed symbol. */
export function artworkOf(
  { symbols }: Pick<Project, 'symbols'>,
  { symbol, face }: Pick<PlacedSymbol, 'symbol' | 'face'>,
): Artwork {
  const artwork = symbols[symbol]?.[face];
  if (!artwork) throw new RangeError(`symbol ${symbol} has no ${face}`);
  return artwork;
}

/** One card of a project, by its position. */
export function cardAt({ cards }: Project, index: number): readonly PlacedSymbol[] {
  const card = cards[index];
  if (!card) throw new RangeError(`index must be from 0 to ${cards.length - 1}, not ${index}`);
  return card;
}

/** Each card as the names of its symbols, for CSV or JSON. */
export function cardNames({ cards, symbols }: Project): string[][] {
  return cards.map((card) => card.map(({ symbol }) => symbols[symbol]?.name ?? ''));
}

/** Built-in pictures as symbols. Those with the name of one in `besides` are left out. */
export function builtInSymbols(
  pictures: readonly Picture[],
  besides: readonly DeckSymbol[] = [],
): DeckSymbol[] {
  const taken = new Set(besides.map(({ name }) => name.toLowerCase()));
  return pictures
    .filter(({ name }) => !taken.has(name.toLowerCase()))
    .map(({ name, drawing }) => ({ name, picture: drawing }));
}
