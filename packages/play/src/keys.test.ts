import { expect, it } from 'vitest';
import { findIntent, keyHints } from './keys.js';

const table = [
  { keys: ['ArrowUp', 'w'], intent: 'up', label: 'move' },
  { keys: ['ArrowDown', 's'], intent: 'down', label: 'move' },
  { keys: ['1', '2', '3'], intent: 'choose', label: 'choose', caption: '1–3' },
];

it('finds a key in either letter case', () => {
  expect(['W', 's', 'ArrowUp', 'x'].map((key) => findIntent(table, key))).toEqual([
    'up',
    'down',
    'up',
    undefined,
  ]);
});

it('gathers the rows of one label into one hint', () => {
  expect(keyHints(table)).toEqual([
    { label: 'move', captions: ['↑', '↓', 'W', 'S'] },
    { label: 'choose', captions: ['1–3'] },
  ]);
});
