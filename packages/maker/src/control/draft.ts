import type { PictureSetId } from '@sprout-arcade/dobble-print';
import {
  DEFAULT_CARD,
  DEFAULT_PRINT,
  PrintError,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import { planPrint, type PrintPlan } from './plan.js';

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
export function newDraft(builtIns: readonly DeckSymbol[]): Draft {
  return {
    set: 'classic',
    fill: false,
    pair: false,
    perCard: null,
    cardCount: null,
    card: DEFAULT_CARD,
    print: DEFAULT_PRINT,
    own: [],
    builtIns,
  };
}

/** The draft from which to go on working on a finished project. */
export function draftOf(project: Project, builtIns: readonly DeckSymbol[]): Draft {
  const { card, print, symbols: own, cards } = project;
  const size = { perCard: cards[0]?.length ?? null, cardCount: Math.max(cards.length, 2) };
  return { ...newDraft(builtIns), ...size, card, print, own };
}

/** The deck that a draft asks for. The built-in set is used alone, or when told to fill up. */
export function planOf({ own, builtIns, fill, perCard }: Draft): PrintPlan {
  return planPrint({ own, fillers: fill || own.length === 0 ? builtIns : [], perCard });
}

/** Replaces the user's symbols. The chosen size is kept only while the set fills up around them. */
export function withOwn(draft: Draft, own: readonly DeckSymbol[]): Draft {
  const keepsSize = draft.fill && draft.own.length > 0 && own.length > 0;
  return { ...draft, own, perCard: keepsSize ? draft.perCard : null, cardCount: null };
}

/** Puts `next` in place of the symbol called `name`, so that the deck keeps its size. */
export function withSwap(draft: Draft, name: string, next: DeckSymbol): Draft {
  const { symbols, offer } = planOf(draft);
  if (next.name !== name && symbols.some((other) => other.name === next.name)) {
    throw new PrintError('name-repeated', { name: next.name });
  }
  const swap = (each: DeckSymbol): DeckSymbol => (each.name === name ? next : each);
  const builtIns = draft.builtIns.filter((each) => each.name === name || each.name !== next.name);
  const others = builtIns.filter((each) => each.name !== name);
  if (draft.own.some((each) => each.name === name)) {
    return { ...draft, own: draft.own.map(swap), builtIns: others };
  }
  if (next.picture?.kind === 'drawing') return { ...draft, builtIns: builtIns.map(swap) };
  const perCard = offer?.symbolsPerCard ?? null;
  return { ...draft, own: [...draft.own, next], builtIns: others, fill: true, perCard };
}

/** Takes out the symbol called `name`, whether it is the user's or built in. */
export function withoutSymbol(draft: Draft, name: string): Draft {
  const isOther = (symbol: DeckSymbol): boolean => symbol.name !== name;
  return draft.own.every(isOther)
    ? { ...draft, builtIns: draft.builtIns.filter(isOther) }
    : withOwn(draft, draft.own.filter(isOther));
}
