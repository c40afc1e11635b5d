import { LANGUAGES } from '@sprout-arcade/locales';
import { expect, it } from 'vitest';
import { loadBuiltIns, loadTranslations, withTranslatedNames } from './built-ins.js';
import { newDraft, planOf, withSwap, type Draft } from './draft.js';

const english: Draft = { ...newDraft(await loadBuiltIns('starter', 'en')), set: 'starter' };
const toFrench = await loadTranslations(english, 'fr');
const inFrench = (draft: Draft) => withTranslatedNames({ draft, project: null }, toFrench)?.draft;
const names = (draft: Draft) => planOf(draft).symbols.map(({ name }) => name);

it('renames built-in pictures, but not those that the user has named', () => {
  const draft = withSwap(english, 'star', { ...english.builtIns[1]!, name: 'Polaris' });
  expect(names(inFrench(draft)!).slice(0, 3)).toEqual(['pomme', 'Polaris', 'goutte']);
});

it('changes nothing when the names are right already, or are printed on the cards', () => {
  expect(inFrench(inFrench(english)!)).toBeUndefined();
  expect(inFrench({ ...english, pair: true })).toBeUndefined();
});

it('never fills a deck with a picture that it has under a name in another language', () => {
  const draft = { ...inFrench(english)!, own: english.builtIns.slice(0, 1), fill: true };
  expect(names(draft).slice(0, 3)).toEqual(['apple', 'étoile', 'goutte']);
});

it.each(LANGUAGES.slice(1))('gives the English names back to a draft in %s', async (language) => {
  const draft = { ...english, builtIns: await loadBuiltIns('starter', language) };
  const work = withTranslatedNames({ draft, project: null }, await loadTranslations(draft, 'en'));
  expect(work?.draft).toEqual(english);
});
