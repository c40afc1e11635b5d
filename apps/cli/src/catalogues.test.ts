import { printMessages } from '@sprout-arcade/dobble-print/maker';
import { listMessages } from '@sprout-arcade/lists';
import { arcadeMessages, createTranslator, LANGUAGES, type Messages } from '@sprout-arcade/play';
import { byowMessages } from '@sprout-arcade/play/byow';
import { dobbleMessages } from '@sprout-arcade/play/dobble';
import { roomMessages } from '@sprout-arcade/play/dobble/room';
import { makerMessages } from '@sprout-arcade/play/maker';
import { snakeMessages } from '@sprout-arcade/play/snake';
import { wordleMessages } from '@sprout-arcade/play/wordle';
import { describe, expect, it } from 'vitest';

const CATALOGUES: Record<string, Messages> = {
  arcadeMessages,
  byowMessages,
  dobbleMessages,
  listMessages,
  makerMessages,
  printMessages,
  roomMessages,
  snakeMessages,
  wordleMessages,
};

/** Placeholders with their formats. A singular may spell its count out, or not. */
function placeholders(key: string, sentence = '') {
  const found = [...new Set(sentence.match(/\{\{.*?\}\}/g))].sort();
  return key.endsWith('.one') ? found.filter((each) => !each.startsWith('{{count')) : found;
}

describe.each(Object.entries(CATALOGUES))('%s', (_, messages) => {
  it.each(LANGUAGES.slice(1))('has every English message and placeholder in %s', (language) => {
    const hasSingular = language === 'fr';
    const wanted = Object.entries(messages.en).filter(
      ([key]) => hasSingular || !key.endsWith('.one'),
    );
    const shape = (entries: [string, string][]) =>
      Object.fromEntries(entries.map(([key, sentence]) => [key, placeholders(key, sentence)]));
    expect(shape(Object.entries(messages[language]))).toEqual(shape(wanted));
  });
});

it.each([
  ['en', ['other', 'one', 'other', 'other']],
  ['fr', ['one', 'one', 'other', 'other']],
  ['zh-Hant', ['other', 'other', 'other', 'other']],
  ['zh-Hans', ['other', 'other', 'other', 'other']],
] as const)('in %s, 0, 1, 2 and a million take the forms %j', (language, forms) => {
  for (const messages of Object.values(CATALOGUES)) {
    const t = createTranslator(messages, () => language);
    for (const key of Object.keys(messages.en).filter((each) => each.endsWith('.other'))) {
      const stem = key.replace(/\.other$/, '');
      const names = [...messages.en[key]!.matchAll(/\{\{(\w+)/g)].map(([, name]) => name!);
      const values = Object.fromEntries(names.map((name) => [name, 7]));
      [0, 1, 2, 1_000_000].forEach((count, at) => {
        expect(t(stem, { ...values, count })).toBe(t(`${stem}.${forms[at]}`, { ...values, count }));
      });
    }
  }
});

it.each([
  ['fr', '1\u202F234,5 s', '25 déc. 2026'],
  ['zh-Hant', '1,234.5 秒', '2026年12月25日'],
  ['zh-Hans', '1,234.5 秒', '2026年12月25日'],
] as const)('writes numbers and dates as %s does', (language, seconds, day) => {
  const dobble = createTranslator(dobbleMessages, () => language);
  const wordle = createTranslator(wordleMessages, () => language);
  expect(dobble('result.seconds', { seconds: 1234.5 })).toBe(seconds);
  expect(wordle('date.day', { ms: new Date(2026, 11, 25).getTime() })).toBe(day);
});
