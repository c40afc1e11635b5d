import { loadPictureSet } from '@sprout-arcade/dobble-print';
import { builtInSymbols } from '@sprout-arcade/dobble-print/maker';
import { expect, it } from 'vitest';
import { withNamesIn } from './stock.js';
import { newDraft, planOf, withSwap, type Draft } from './draft.js';

const { pictures } = await loadPictureSet('starter');
const english = newDraft(builtInSymbols(pictures));
const inFrench = (draft: Draft) => withNamesIn('fr', pictures, { draft, project: null })?.draft;
const names = (draft: Draft) => planOf(draft).symbols.map(({ name }) => name);

it('renames built-in pictures, but not those that the user has named', () => {
  const draft = withSwap(english, 'star', { ...english.stock[1]!, name: 'Polaris' });
  expect(names(inFrench(draft)!).slice(0, 3)).toEqual(['pomme', 'Polaris', 'goutte']);
});

it('changes nothing when the names are right already, or are printed on the cards', () => {
  expect(inFrench(inFrench(english)!)).toBeUndefined();
  expect(inFrench({ ...english, pair: true })).toBeUndefined();
});

it('never fills a deck with a picture that it has under a name in another language', () => {
  const draft = { ...inFrench(english)!, own: english.stock.slice(0, 1), fill: true };
  expect(names(draft).slice(0, 3)).toEqual(['apple', 'étoile', 'goutte']);
});
