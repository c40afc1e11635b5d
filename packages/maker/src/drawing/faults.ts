import type { DeckProblem } from '@sprout-arcade/dobble-core';
import type { MakerTranslate } from '@sprout-arcade/locales/maker';

/** A card that someone typed in, and its line, from 1. */
export interface TypedCard {
  readonly symbols: readonly string[];
  readonly line: number;
}

/** A problem as it is shown. Cards and lines both count from 1. */
export interface Finding<Code = DeckProblem['code']> {
  readonly code: Code;
  readonly cards: readonly number[];
  readonly lines: readonly number[];
  readonly symbols: readonly string[];
  readonly message: string;
}

const MAX_SYMBOLS_NAMED = 12;

/** Lists symbols in quotation marks, up to a limit. */
export function quoteSymbols(symbols: readonly string[], t: MakerTranslate): string {
  const shown = symbols.slice(0, MAX_SYMBOLS_NAMED).map((symbol) => t('fault.symbol', { symbol }));
  const [list, more] = [shown.join(t('fault.comma')), symbols.length - shown.length];
  return more > 0 ? t('fault.and-more', { list, more }) : list;
}

/** Says what is wrong with the cards at some positions in a deck. */
export function findingOf<Code extends DeckProblem['code'] | 'uneven'>(
  problem: Omit<DeckProblem<string>, 'code'> & { readonly code: Code },
  deck: readonly TypedCard[],
  t: MakerTranslate,
): Finding<Code> {
  const { code, symbols } = problem;
  const offenders = problem.cards.flatMap((at) => deck[at] ?? []);
  const cards = problem.cards.map((at) => at + 1);
  const lines = offenders.map(({ line }) => line);
  // JSON may have every card on one line, and then only its position tells a card apart.
  const by = deck[0]?.line === deck[1]?.line ? 'card' : 'line';
  const [first = 0, second = 0] = by === 'card' ? cards : lines;
  const kind: DeckProblem['code'] | 'uneven' = code;
  const message = t(kind === 'no-cards' ? 'fault.no-cards' : `fault.${by}.${kind}`, {
    first,
    second,
    size: symbols.length,
    symbols: quoteSymbols(symbols, t),
    firstSymbols: quoteSymbols(offenders[0]?.symbols ?? [], t),
    secondSymbols: quoteSymbols(offenders[1]?.symbols ?? [], t),
  });
  return { code, cards, lines, symbols, message };
}

/** Says what `checkDeck` found in a deck. */
export function describeProblems(
  problems: readonly DeckProblem<string>[],
  deck: readonly TypedCard[],
  t: MakerTranslate,
): Finding[] {
  return problems.map((problem) => findingOf(problem, deck, t));
}
