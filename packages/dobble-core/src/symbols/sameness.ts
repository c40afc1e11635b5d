import type { Side, Sides } from './sides.js';

/** Symbols that have a side alike. Any two of them on the table would make a false match. */
export interface AlikeGroup {
  /** That side's text, as the first of them has it. */
  readonly text: string;
  /** Two or more positions, in order. */
  readonly symbols: readonly number[];
}

/** Other ways to type one thing. Full compatibility folding would go too far, and make 2³ into 23. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\p{Default_Ignorable_Code_Point}/gu, ''],
  [/[‘’ʼ]/g, "'"],
  [/[‐‑–−]/g, '-'],
  [/œ/g, 'oe'],
  [/\s+/g, ' '],
  [/(?<=\d) ?[x*] ?(?=\d)/g, '×'],
  [/ ?([\p{P}\p{Sm}]) ?/gu, '$1'],
];

/**
 * Two words with the same key are the same to a player. Letter case, spacing, and the forms of
 * apostrophes and signs do not count. Accents do: "ou" and "où" are different words.
 */
export function wordKey(word: string): string {
  const plain = word
    .replace(/[\uFB00-\uFB06\uFF01-\uFF9F]/g, (form) => form.normalize('NFKC'))
    .toLowerCase();
  return SPELLINGS.reduce((text, [form, usual]) => text.replace(form, usual), plain)
    .normalize()
    .trim();
}

function keysOf({ text, picture, aliases = [] }: Side): string[] {
  const words = [text, ...aliases].map(wordKey).filter((key) => key !== '');
  return [...words.map((key) => `word ${key}`), ...(picture ? [`picture ${picture}`] : [])];
}

/** Whether a player would match two sides: the same word, the same picture, or a picture and its name. */
export function areAlike(first: Side, second: Side): boolean {
  const keys = keysOf(first);
  return keysOf(second).some((key) => keys.includes(key));
}

/** Every group of symbols that have a side alike. A symbol's own two sides may be alike. */
export function findAlike(symbols: readonly Sides[]): AlikeGroup[] {
  const holders = new Map<string, { text: string; symbols: number[] }>();
  for (const [at, sides] of symbols.entries()) {
    for (const side of sides) {
      for (const key of keysOf(side)) {
        const group = holders.get(key) ?? { text: side.text, symbols: [] };
        if (group.symbols.at(-1) !== at) group.symbols.push(at);
        holders.set(key, group);
      }
    }
  }
  // Symbols that are alike in several ways are named once.
  const groups = new Map<string, AlikeGroup>();
  for (const group of holders.values()) {
    const members = group.symbols.join();
    if (group.symbols.length > 1 && !groups.has(members)) groups.set(members, group);
  }
  return [...groups.values()];
}
