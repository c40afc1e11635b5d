import { expect, test } from 'vitest';
import { TILES } from '../tiles.js';
import { CREATURE_DEFINITIONS } from './creatures.js';
import { kindsOf } from './definition.js';
import { ITEMS } from './items.js';
import { TERRAIN } from './terrain.js';

test('no kind is defined in two tables, where one would hide the other', () => {
  const kinds = [...kindsOf(TERRAIN), ...kindsOf(ITEMS), ...kindsOf(CREATURE_DEFINITIONS)];
  expect([...kinds, 'avatar', 'partner'].sort()).toEqual(kindsOf(TILES).sort());
});

test('every terrain is one ASCII character, as a floor is built in bytes', () => {
  for (const { glyph } of Object.values(TERRAIN)) expect(glyph.character).toMatch(/^[ -~]$/);
});
