// A project as the games need it, in a browser or in a terminal.
import { poolOf, type Side, type Sides } from '@sprout-arcade/dobble-core/symbols';
import { artworkSvg, loadPictureSet, PICTURE_SET_IDS } from '@sprout-arcade/dobble-print';
import {
  firstPack,
  sidesOf,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import type { HomeMadeDeck } from '@sprout-arcade/play/dobble';

/** A side as a screen shows it. A word is only text, which the screen sets at a size that can be read. */
export interface PlayableSide extends Side {
  /** A picture, as a square with its ink in the inner circle. */
  readonly svg?: string;
  /** A built-in picture's `SET/ID` and emoji, once `withBuiltIns` has looked for them. */
  readonly builtIn?: string;
  readonly emoji?: string;
}

/** A home-made deck, with the sides of each symbol. */
export interface PlayableDeck extends HomeMadeDeck {
  readonly symbols: readonly Sides<PlayableSide>[];
}

/** The same symbol, with each side converted. */
function mapSides<From extends Side>(
  [first, second]: Sides<From>,
  convert: (side: From, other: From) => PlayableSide,
): Sides<PlayableSide> {
  return second ? [convert(first, second), convert(second, first)] : [convert(first, first)];
}

/** A picture with no name is read aloud as its other side. */
function playableSides(symbol: DeckSymbol): Sides<PlayableSide> {
  return mapSides(sidesOf(symbol), ({ text, picture, artwork }, other) =>
    picture && artwork ? { text: text || other.text, picture, svg: artworkSvg(artwork) } : { text },
  );
}

/** A project as a deck to play, with any symbols that are on none of its cards. */
export function playableDeck(project: Project): PlayableDeck {
  const symbols = project.symbols.map(playableSides);
  return {
    symbols,
    cards: firstPack(project).cards.map((card) => card.map(({ symbol }) => symbol)),
    names: project.symbols.map(({ name }) => name),
    pool: poolOf(symbols),
  };
}

/** The symbols with each built-in picture identified. A project holds only its drawing. */
export async function withBuiltIns(
  symbols: PlayableDeck['symbols'],
): Promise<PlayableDeck['symbols']> {
  const unknown = new Set(symbols.flat().flatMap(({ svg }) => (svg?.includes('<path') ? svg : [])));
  const known = new Map<string | undefined, Pick<PlayableSide, 'builtIn' | 'emoji'>>();
  for (const set of PICTURE_SET_IDS) {
    if (unknown.size === 0) break;
    for (const { id, svg, emoji } of (await loadPictureSet(set)).pictures) {
      if (unknown.delete(svg)) known.set(svg, { builtIn: `${set}/${id}`, emoji });
    }
  }
  return symbols.map((sides) => mapSides(sides, (side) => ({ ...side, ...known.get(side.svg) })));
}
