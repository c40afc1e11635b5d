import {
  areAlike,
  wordKey,
  type Side,
  type SideIndex,
  type Sides,
} from '@sprout-arcade/dobble-core/symbols';
import type { Artwork } from '../artwork.js';
import type { DeckSymbol, PairSide, PlacedSymbol } from './project.js';

/** A side, and what draws it. Only a symbol that is not yet set in type lacks that. */
export interface DrawnSide extends Side {
  readonly artwork: Artwork | undefined;
}

/** What a card shows of a symbol. */
export type Form = Pick<PlacedSymbol, 'face' | 'side'>;

function drawn({ name: text, picture, word }: PairSide): DrawnSide {
  if (!picture) return { text, artwork: word };
  const identity =
    picture.kind === 'raster' ? picture.source : picture.shapes.map(({ path }) => path).join();
  return { text, picture: identity, artwork: picture };
}

/** A symbol's one or two sides. Of a picture that is paired with its name, the picture is first. */
export function sidesOf(symbol: DeckSymbol): Sides<DrawnSide> {
  const { name, picture, word, sides } = symbol;
  if (sides) return [drawn(sides[0]), drawn(sides[1])];
  return picture && word ? [drawn(symbol), drawn({ name, word })] : [drawn(symbol)];
}

/** Whether a symbol has two sides. */
export const isPair = ({ picture, word, sides }: DeckSymbol): boolean =>
  Boolean(sides ?? (picture && word));

/** Whether two symbols would make a false match, by having a side alike. */
export function shareSide(first: DeckSymbol, second: DeckSymbol): boolean {
  const others = sidesOf(second);
  return sidesOf(first).some((side) => others.some((other) => areAlike(side, other)));
}

/** The symbol that two sides make. */
export function pairOf(first: PairSide, second: PairSide): DeckSymbol {
  return { name: `${first.name} → ${second.name}`, sides: [first, second] };
}

/** The form in which a symbol shows one of its sides. A symbol with one side shows it for both. */
export function formOf(symbol: DeckSymbol | undefined, side: SideIndex): Form {
  if (symbol?.sides) return { face: symbol.sides[side].picture ? 'picture' : 'word', side };
  return { face: symbol?.picture && !(side === 1 && symbol.word) ? 'picture' : 'word' };
}

/** Which side of a symbol a form shows. */
export function sideShown(symbol: DeckSymbol | undefined, { face, side }: Form): SideIndex {
  return side ?? (symbol?.picture && face === 'word' ? 1 : 0);
}

/** A symbol that has taken a picture in place of, or beside, a word that names it. */
export function illustrated(
  symbol: DeckSymbol,
  { name, picture }: PairSide,
): DeckSymbol | undefined {
  const isNamed = (side: PairSide): boolean => wordKey(side.name) === wordKey(name);
  const { sides } = symbol;
  if (!sides) {
    return !symbol.picture && isNamed(symbol)
      ? { name: symbol.name, picture, word: symbol.word }
      : undefined;
  }
  // Where both sides have the name, one stays a word.
  const [first, second] = sides;
  if (isNamed(first)) {
    return first.picture ? undefined : pairOf({ name: first.name, picture }, second);
  }
  return isNamed(second) && !second.picture
    ? pairOf(first, { name: second.name, picture })
    : undefined;
}
