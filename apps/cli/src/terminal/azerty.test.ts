import { expect, it } from 'vitest';
import { azertyDigit } from './azerty.js';

const digits = (keys: string, language: string) =>
  Array.from(keys, (key) => azertyDigit(key, [language]) ?? '.').join('');

it('reads the top row of a French or Belgian keyboard as digits', () => {
  expect(digits('&é"\'(-è_çàa', 'fr-FR')).toBe('1234567890.');
  expect(digits('&é"\'(§è!çà', 'fr-BE')).toBe('1234567890');
});

it.each(['en-GB', 'fr-CA', 'fr-CH', 'frr'])('leaves those signs alone in %s', (language) => {
  expect(digits('&-é', language)).toBe('...');
});
