import { expect, it } from 'vitest';
import type { Activity } from '../activity.js';
import { ANIMALS, entries, SPELLINGS } from '../testing/pupils.js';
import { readHomework, writeHomework } from './link.js';

const hanzi = (from: number, length: number) =>
  String.fromCharCode(...Array.from({ length }, (_, at) => 0x4e00 + ((from + at) ** 2 % 20_011)));

const LONGEST: Activity = {
  ...SPELLINGS,
  words: Array.from({ length: 100 }, (_, n) => ({ word: hanzi(n, 40), clue: hanzi(n * 200, 200) })),
};

it.each<Activity>([
  ANIMALS,
  {
    ...SPELLINGS,
    voice: 'ar',
    rules: { ignoreAccents: true },
    words: entries('كِتاب=📖, </script>'),
  },
  LONGEST,
])('a link carries its activity, in characters that are safe anywhere: %#', (activity) => {
  const code = writeHomework(activity);
  expect(code).toMatch(/^1[\w-]+[0-9A-Z]$/);
  expect(readHomework(code)).toEqual({ activity });
  expect(readHomework(`${code}).`)).toEqual({ activity });
});

it('a link that is cut short or changed anywhere is known to be damaged', () => {
  const code = writeHomework(ANIMALS);
  for (let at = 1; at < code.length; at++) {
    const changed = code.slice(0, at) + (code[at] === 'A' ? 'B' : 'A') + code.slice(at + 1);
    for (const text of [code.slice(0, at), changed]) {
      expect(readHomework(text)).toEqual({ fault: 'damaged' });
    }
  }
  expect(readHomework(`2${code.slice(1)}`)).toEqual({ fault: 'newer' });
});

it('a link cannot carry more than a list may hold', () => {
  for (const words of [entries('a'.repeat(41)), entries(`a=${' '.repeat(1_000_000)}`)]) {
    expect(readHomework(writeHomework({ ...SPELLINGS, words }))).toEqual({ fault: 'damaged' });
  }
});
