import { largestDeck, type Completion, type DeckProblem } from '@sprout-arcade/dobble-core';
import {
  describeProblems,
  findingOf,
  quoteSymbols,
  type Finding,
  type TypedCard,
} from './faults.js';
import type { MakerTranslate } from '@sprout-arcade/locales/maker';

/** What came of trying to rebuild a deck's lost cards. */
export interface Mending {
  readonly code: Completion['code'];
  /** Null unless they were rebuilt. */
  readonly missing: readonly (readonly string[])[] | null;
  readonly message: string;
  /** The cards at fault. */
  readonly problems: readonly Finding<DeckProblem['code'] | 'uneven' | 'unknown' | 'vague'>[];
  /** Whether the cards, though no complete deck, are all that their symbols make. */
  readonly seemsWhole?: boolean;
}

/** The one card that is in every problem, as a card with a typing slip is. */
function suspectOf(
  problems: readonly DeckProblem[],
  deck: readonly TypedCard[],
): TypedCard | undefined {
  const suspects = deck.filter((_, at) =>
    problems.every(({ cards }) => cards.some((card) => card === at)),
  );
  return suspects.length === 1 ? suspects[0] : undefined;
}

/** The largest card for which `largestDeck` knows a deck. */
const LARGEST_OFFERED = 32;

/** Valid cards that cannot be completed may still be a whole deck of the maker's. */
function describeUnsettled(
  completion: Extract<Completion, { code: 'lost-symbols' | 'no-complete-deck' }>,
  deck: readonly TypedCard[],
  t: MakerTranslate,
): Pick<Mending, 'message' | 'seemsWhole'> {
  const symbols = new Set(deck.flatMap((card) => card.symbols)).size;
  const size = deck[0]?.symbols.length ?? 0;
  if (
    size <= LARGEST_OFFERED &&
    deck.length >= largestDeck(symbols, size).length &&
    deck.length > size
  ) {
    return { message: t('mend.seems-whole', { total: deck.length, symbols }), seemsWhole: true };
  }
  const values = { ...completion, size, total: size * (size - 1) + 1 };
  return { message: t(`mend.${completion.code}`, values) };
}

/** Puts into words what `completeDeck` made of a deck. */
export function describeMending(
  completion: Completion<string>,
  deck: readonly TypedCard[],
  t: MakerTranslate,
): Mending {
  const failure = { code: completion.code, missing: null, problems: [] };
  switch (completion.code) {
    case 'rebuilt': {
      const { missing } = completion;
      const values = { count: missing.length, total: deck.length + missing.length };
      const message = t(missing.length > 0 ? 'mend.rebuilt' : 'mend.whole', values);
      return { code: 'rebuilt', missing, message, problems: [] };
    }
    case 'invalid': {
      const problems = describeProblems(completion.problems, deck, t);
      const suspect = suspectOf(completion.problems, deck);
      const message = suspect
        ? t('mend.suspect', { symbols: quoteSymbols(suspect.symbols, t) })
        : t('mend.invalid');
      return { ...failure, message, problems };
    }
    case 'uneven': {
      const { card, usual } = completion;
      const symbols = [...(deck[card]?.symbols ?? [])];
      const problems = [findingOf({ code: 'uneven', cards: [card], symbols }, deck, t)];
      return { ...failure, message: t('mend.uneven', { usual }), problems };
    }
    case 'lost-symbols':
    case 'no-complete-deck':
      return { ...failure, ...describeUnsettled(completion, deck, t) };
    default:
      return { ...failure, message: t(`mend.${completion.code}`, completion) };
  }
}
