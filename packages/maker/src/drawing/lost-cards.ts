import { sideOf, wordKey } from '@sprout-arcade/dobble-core/symbols';
import { firstPack, placeInPack, sidesOf, type Project } from '@sprout-arcade/dobble-print/maker';
import type { MakerTranslate } from '@sprout-arcade/locales/maker';
import { quoteSymbols, type Finding, type TypedCard } from './faults.js';
import type { Mending } from './mending.js';

/** A project's cards that are not among those typed. */
export interface LostCards extends Mending {
  /** Their positions in the project. It is empty while any typed card is in doubt. */
  readonly positions: readonly number[];
}

/** What each symbol on each card reads as. */
export function shownNames({ cards, symbols }: Project): string[][] {
  return cards.map((card) =>
    card.map(
      ({ symbol, side = 0 }) => (symbols[symbol]?.sides?.[side] ?? symbols[symbol])?.name ?? '',
    ),
  );
}

/** All that someone might call the symbols of each card. In two packs, a side tells the pack. */
function keysOfCards(project: Project): Set<string>[] {
  return project.cards.map((card, at) => {
    const names = card.flatMap(({ symbol: position }) => {
      const symbol = project.symbols[position];
      if (!symbol) return [];
      const sides = sidesOf(symbol);
      const shown = project.packs ? [sideOf(sides, placeInPack(project, at).pack)] : sides;
      return [symbol.name, ...shown.map(({ text }) => text)];
    });
    return new Set(names.map(wordKey));
  });
}

/**
 * Finds which of a project's cards were not typed. No two cards of a pack share two symbols, so two
 * are enough to name one. A line that fits both twins stands for both.
 */
export function findLostCards(
  project: Project,
  typed: readonly TypedCard[],
  t: MakerTranslate,
): LostCards {
  const keys = keysOfCards(project);
  const packSize = firstPack(project).cards.length;
  const lost = new Set(keys.keys());
  const problems: Finding<'unknown' | 'vague'>[] = [];
  for (const [at, { symbols, line }] of typed.entries()) {
    const wanted = symbols.map(wordKey);
    const fitting = keys.flatMap((has, card) => (wanted.every((key) => has.has(key)) ? card : []));
    const { size } = new Set(fitting.map((card) => card % packSize));
    for (const card of fitting) lost.delete(card);
    if (size === 1) continue;
    const code = size === 0 ? 'unknown' : 'vague';
    const message = t(`mend.${code}`, { line, symbols: quoteSymbols(symbols, t) });
    problems.push({ code, cards: [at + 1], lines: [line], symbols, message });
  }
  if (problems.length > 0) {
    return {
      code: 'invalid',
      missing: null,
      message: t('mend.unmatched'),
      problems,
      positions: [],
    };
  }
  const values = { count: lost.size, total: keys.length };
  return {
    code: 'rebuilt',
    missing: shownNames(project).filter((_, at) => lost.has(at)),
    message: t(lost.size > 0 ? 'mend.rebuilt' : 'mend.whole', values),
    problems,
    positions: [...lost],
  };
}
