import { misfit } from './matches.js';
import type { Contents, Remark, Row } from './reading.js';

/**
 * Spells symbols that differ only in case alike, if the cards then match better. "Cat" and "cat"
 * are usually one symbol typed twice, but in a deck of letters "A" and "a" are two.
 */
export function mergeLetterCase(cards: readonly Row[]): Contents<Row> {
  const firstSpellings = new Map<string, string>();
  const spellings = new Map<string, string>();
  let note: Remark | undefined;
  for (const { cells, line } of cards) {
    for (const text of cells) {
      if (spellings.has(text)) continue;
      const other = firstSpellings.get(text.toLowerCase()) ?? text;
      firstSpellings.set(text.toLowerCase(), other);
      spellings.set(text, other);
      if (other !== text) note ??= { code: 'merged-case', values: { text, line, other } };
    }
  }
  if (!note) return { items: cards, notes: [] };

  const merged = cards.map(({ cells, line }) => ({
    line,
    cells: cells.map((text) => spellings.get(text) ?? text),
  }));
  return misfit(merged) < misfit(cards)
    ? { items: merged, notes: [note] }
    : { items: cards, notes: [] };
}
