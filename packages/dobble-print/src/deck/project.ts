import { wordKey, type SideIndex } from '@sprout-arcade/dobble-core/symbols';
import type { Artwork, Drawing, Lettering, Raster } from '../artwork.js';
import type { Placement } from '../layout.js';
import type { Picture } from '../picture.js';
import type { Problem } from '../problem.js';

/** One side of a pair: a picture that is called `name`, or else `name` set in type. */
export interface PairSide {
  readonly name: string;
  readonly picture?: Drawing | Raster;
  readonly word?: Lettering;
}

/** One symbol of a deck: a picture, a word, a picture paired with its name, or any two `sides`. */
export interface DeckSymbol {
  /** No two symbols of a deck have the same name. */
  readonly name: string;
  readonly picture?: Drawing | Raster;
  readonly word?: Lettering;
  /** A symbol that has these has no picture or word of its own. */
  readonly sides?: readonly [PairSide, PairSide];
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
  /** Which of its `sides` it shows, if it has them. */
  readonly side?: SideIndex;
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
  /** Any that are on no card wait for another deal. */
  readonly symbols: readonly DeckSymbol[];
  readonly cards: readonly (readonly PlacedSymbol[])[];
  /** With 2, the first half of the cards show first sides, and their twins follow in the same order. */
  readonly packs?: 2;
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
  { symbol, face, side = 0 }: Pick<PlacedSymbol, 'symbol' | 'face' | 'side'>,
): Artwork {
  const artwork = (symbols[symbol]?.sides?.[side] ?? symbols[symbol])?.[face];
  if (!artwork) throw new RangeError(`symbol ${symbol} has no ${face}`);
  return artwork;
}

/** One card of a project, by its position. */
export function cardAt({ cards }: Project, index: number): readonly PlacedSymbol[] {
  const card = cards[index];
  if (!card) throw new RangeError(`index must be from 0 to ${cards.length - 1}, not ${index}`);
  return card;
}

/** Everything in some symbols that has a name of its own: each of a symbol's `sides`, or itself. */
export function partsOf(symbols: readonly DeckSymbol[]): PairSide[] {
  return symbols.flatMap((symbol) => symbol.sides ?? symbol);
}

/** The symbols that are on some card, in their order. */
export function dealtSymbols({ cards, symbols }: Pick<Project, 'cards' | 'symbols'>): DeckSymbol[] {
  const dealt = new Set(cards.flat().map(({ symbol }) => symbol));
  return symbols.filter((_, at) => dealt.has(at));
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
  const taken = new Set(partsOf(besides).map(({ name }) => wordKey(name)));
  return pictures
    .filter(({ name }) => !taken.has(wordKey(name)))
    .map(({ name, drawing }) => ({ name, picture: drawing }));
}
