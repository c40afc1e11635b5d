import type { PictureSetId } from '@sprout-arcade/dobble-print';
import {
  DEFAULT_CARD,
  DEFAULT_PRINT,
  isPair,
  PrintError,
  shareSide,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import type { Language } from '@sprout-arcade/locales';
import { filledCount, planPrint, type PrintPlan } from './plan.js';

/** All that the user has put in and chosen. A project is laid out from it. */
export interface Draft extends Pick<Project, 'card' | 'print'> {
  readonly set: PictureSetId;
  /** Whether the set's pictures are added to the user's, to make a full deck. */
  readonly fill: boolean;
  /** Whether every picture is paired with its name. */
  readonly pair: boolean;
  /** Null leaves it to the maker, as does a size that the symbols cannot give. */
  readonly perCard: number | null;
  /** Null asks for as many cards as the symbols make. */
  readonly cardCount: number | null;
  /** How many packs a deck with pairs has. Null leaves it to the maker. */
  readonly packs: 1 | 2 | null;
  /** Counts from 1. Symbols that wait in one deal have their turn in the next. */
  readonly deal: number;
  /** The page's language when the built-in pictures were last named, or null if that is not known. */
  readonly language: Language | null;
  readonly own: readonly DeckSymbol[];
  /** The built-in set, with any swaps, in the order in which its pictures are used. */
  readonly builtIns: readonly DeckSymbol[];
}

/** A draft, and its cards once they are laid out. */
export interface Work {
  readonly draft: Draft;
  readonly project: Project | null;
}

/** The classic deck, given its symbols. */
export function newDraft(builtIns: readonly DeckSymbol[], language: Language | null = null): Draft {
  return {
    set: 'classic',
    fill: false,
    pair: false,
    perCard: null,
    cardCount: null,
    packs: null,
    deal: 1,
    language,
    card: DEFAULT_CARD,
    print: DEFAULT_PRINT,
    own: [],
    builtIns,
  };
}

/** The deck that a draft asks for. The built-in set is used alone, or when told to fill up. */
export function planOf({ own, builtIns, fill, perCard }: Draft): PrintPlan {
  return planPrint({ own, fillers: fill || own.length === 0 ? builtIns : [], perCard });
}

/** Replaces the user's symbols. The chosen size is kept only while the set fills up around them. */
export function withOwn(draft: Draft, own: readonly DeckSymbol[]): Draft {
  const keepsSize = draft.fill && draft.own.length > 0 && own.length > 0;
  return { ...draft, own, perCard: keepsSize ? draft.perCard : null, cardCount: null, deal: 1 };
}

/** Turns filling up on or off. A chosen size that needs no filling gives way to one that does. */
export function withFill(draft: Draft, fill: boolean): Draft {
  const { ownAtOnce } = planOf(draft);
  const isFull = fill && filledCount(ownAtOnce, draft.perCard ?? undefined) <= ownAtOnce;
  return { ...draft, fill, perCard: isFull ? null : draft.perCard, cardCount: null };
}

/** Whether there are pictures, and each has its name in type. */
export function areAllNamed(symbols: readonly DeckSymbol[]): boolean {
  const pictures = symbols.filter(({ picture }) => picture);
  return pictures.length > 0 && pictures.every(({ word }) => word);
}

/** A picture without its name in type. Any other symbol stays as it is. */
export const withoutWord = (symbol: DeckSymbol): DeckSymbol =>
  symbol.picture && symbol.word ? { name: symbol.name, picture: symbol.picture } : symbol;

/** Pairs every picture with its name, or stops. Pictures that were paired one by one among others stay so. */
export function withPairing(draft: Draft, pair: boolean): Draft {
  if (pair) return { ...draft, pair };
  const unpaired = (symbols: readonly DeckSymbol[]): readonly DeckSymbol[] =>
    areAllNamed(symbols) ? symbols.map(withoutWord) : symbols;
  const builtIns = draft.pair ? unpaired(draft.builtIns) : draft.builtIns.map(withoutWord);
  return { ...draft, pair, own: unpaired(draft.own), builtIns };
}

/**
 * How many packs a draft's pairs make, or null if it has none. Left to the maker it is two, unless
 * only a few pictures are paired with their names.
 */
export function packsOf(draft: Draft, { symbols } = planOf(draft)): 1 | 2 | null {
  const pairs = symbols.filter((symbol) => isPair(symbol) || (draft.pair && symbol.picture));
  if (pairs.length === 0) return null;
  const isForPairs = 2 * pairs.length >= symbols.length || pairs.some(({ sides }) => sides);
  return draft.packs ?? (isForPairs ? 2 : 1);
}

/** Whether `next`, in place of the symbol called `name`, would be like another that it was not like. */
export function makesFalseMatch({ symbols }: PrintPlan, name: string, next: DeckSymbol): boolean {
  const old = symbols.find((symbol) => symbol.name === name);
  return symbols.some(
    (other) =>
      other !== old &&
      (other.name === next.name || (shareSide(other, next) && !(old && shareSide(other, old)))),
  );
}

/** Puts `next` in place of the symbol called `name`. The deck keeps its size, and the set its pictures. */
export function withSwap(draft: Draft, name: string, next: DeckSymbol): Draft {
  const plan = planOf(draft);
  if (makesFalseMatch(plan, name, next)) throw new PrintError('name-repeated', { name: next.name });
  const swap = (each: DeckSymbol): DeckSymbol => (each.name === name ? next : each);
  if (draft.own.some((each) => each.name === name)) return { ...draft, own: draft.own.map(swap) };

  const old = draft.builtIns.filter((each) => each.name === name);
  if (next.picture?.kind === 'drawing') {
    const builtIns = draft.builtIns.flatMap((each) =>
      each.name !== name && shareSide(each, next) ? old : swap(each),
    );
    return { ...draft, builtIns };
  }
  // Last in the set, it comes back only if the deck would otherwise fall short.
  const builtIns = [...draft.builtIns.filter((each) => each.name !== name), ...old];
  const perCard = plan.offer?.symbolsPerCard ?? null;
  return { ...draft, own: [...draft.own, next], builtIns, fill: true, perCard };
}

/** Takes out the symbol called `name`, whether it is the user's or built in. */
export function withoutSymbol(draft: Draft, name: string): Draft {
  const isOther = (symbol: DeckSymbol): boolean => symbol.name !== name;
  return draft.own.every(isOther)
    ? { ...draft, builtIns: draft.builtIns.filter(isOther) }
    : withOwn(draft, draft.own.filter(isOther));
}
