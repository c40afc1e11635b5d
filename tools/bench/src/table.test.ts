import { expect, it } from 'vitest';
import { formatTable } from './table.js';

it('lines figures up, rounded to what a benchmark can tell', () => {
  const table = formatTable(
    ['Maker', 'A second'],
    [
      ['ours', 12345.6],
      ['the peer', 1.23456],
    ],
  );
  expect(table.split('\n')).toEqual([
    'Maker     A second',
    'ours        12,346',
    'the peer      1.23',
  ]);
});
