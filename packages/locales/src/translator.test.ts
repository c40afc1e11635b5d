import { expect, it } from 'vitest';
import { createTranslator } from './translator.js';

const en = {
  'apples.one': '{{count}} apple',
  'apples.other': '{{count}} apples',
  'match.found': '{{name}} found {{word}}',
} as const;
const t = createTranslator({ name: 'arcade', en });

it('chooses the plural form by count', () => {
  expect([0, 1, 2].map((count) => t('apples', { count }))).toEqual([
    '0 apples',
    '1 apple',
    '2 apples',
  ]);
});

it.each(['<b>&', '$t(apples.one)', '$& $1', '{{count}}', '{{word}}'])(
  'keeps the value %s as plain text',
  (name) => {
    expect(t('match.found', { name, word: 'it' })).toBe(`${name} found it`);
  },
);
