import { expect, it } from 'vitest';
import { ANIMALS, entries, SPELLINGS } from '../testing/pupils.js';
import { keysFor } from './keyboard.js';

const LATIN = 'abcdefghijklmnopqrstuvwxyz';

it.each([
  ['friend', LATIN],
  ['À', `${LATIN}à`],
  ['l’été, ice cream, T-shirt', ` '-${LATIN}é`],
  ['12', '0123456789'],
  ['אב', 'אבגדהוזחטיךכלםמןנסעףפץצקרשת'],
  ['学校', '学校'],
])('has keys for all of the alphabet and the marks of %s', (words, keys) => {
  expect(keysFor({ ...SPELLINGS, words: entries(words) }).join('')).toBe(keys);
});

it('has no keys for Match it', () => {
  expect(keysFor(ANIMALS)).toEqual([]);
});
