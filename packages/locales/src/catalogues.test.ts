import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import type { Messages } from './catalogue.js';
import { dobbleMessages } from './en/dobble.js';
import { wordleMessages } from './en/wordle.js';
import { LANGUAGES } from './languages.js';
import { loadSentences, loadTranslator, loadTranslators } from './translator.js';

const CATALOGUES = await Promise.all(
  readdirSync(new URL('en', import.meta.url)).map(async (file) => {
    const exported = (await import(/* @vite-ignore */ `./en/${file}`)) as Record<string, Messages>;
    return Object.values(exported)[0]!;
  }),
);

it('has a folder for each language, and a language for each folder', () => {
  const entries = readdirSync(import.meta.dirname, { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(folders.sort()).toEqual(LANGUAGES.map((tag) => tag.toLowerCase()).sort());
});

/** Placeholders with their formats. A singular may spell its count out, or not. */
function placeholders(key: string, sentence = '') {
  const found = [...new Set(sentence.match(/\{\{.*?\}\}/g))].sort();
  return key.endsWith('.one') ? found.filter((each) => !each.startsWith('{{count')) : found;
}

describe.each(CATALOGUES)('$name', (messages) => {
  it.each(LANGUAGES.slice(1))(
    'has every English message and placeholder in %s',
    async (language) => {
      const hasSingular = new Intl.PluralRules(language).select(1) === 'one';
      const wanted = Object.entries(messages.en).filter(
        ([key]) => hasSingular || !key.endsWith('.one'),
      );
      const shape = (entries: [string, string][]) =>
        Object.fromEntries(entries.map(([key, sentence]) => [key, placeholders(key, sentence)]));
      expect(shape(Object.entries(await loadSentences(messages, language)))).toEqual(shape(wanted));
    },
  );
});

it.each([
  ['en', ['other', 'one', 'other', 'other']],
  ['fr', ['one', 'one', 'other', 'other']],
  ['zh-Hant', ['other', 'other', 'other', 'other']],
  ['zh-Hans', ['other', 'other', 'other', 'other']],
] as const)('in %s, 0, 1, 2 and a million take the forms %j', async (language, forms) => {
  const translatorOf = await loadTranslators(language);
  for (const messages of CATALOGUES) {
    const t = translatorOf(messages);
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
] as const)('writes numbers and dates as %s does', async (language, seconds, day) => {
  const dobble = await loadTranslator(dobbleMessages, language);
  const wordle = await loadTranslator(wordleMessages, language);
  expect(dobble('result.seconds', { seconds: 1234.5 })).toBe(seconds);
  expect(wordle('date.day', { ms: new Date(2026, 11, 25).getTime() })).toBe(day);
});
