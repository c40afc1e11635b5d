import { readDeck, readList, readPairs, type Reading, type Source } from '@sprout-arcade/lists';
import { expect, it } from 'vitest';
import type { LayoutOptions, ListKind } from './list-source.js';
import { pickColumn, pickRow, shownLayout } from './pick.js';

const READERS: Record<ListKind, (source: Source, options: LayoutOptions) => Reading<unknown>> = {
  list: readList,
  pairs: readPairs,
  deck: readDeck,
};

/** The first item after some clicks: a number is a column, and `row N` a row. */
function click(kind: ListKind, text: string, ...clicks: (number | `row ${number}`)[]) {
  let options: LayoutOptions = {};
  const read = () => READERS[kind](new TextEncoder().encode(text), options);
  for (const target of clicks) {
    const reading = read();
    const layout = shownLayout(kind, options, reading.ok ? reading.layout : undefined);
    const all = reading.rows[0]!.cells.map((_, at) => at + 1);
    const changes =
      typeof target === 'number'
        ? pickColumn(kind, layout, target, all)
        : pickRow(layout, Number(target.slice(4)) - 1);
    options = { ...options, ...changes };
  }
  const reading = read();
  return reading.ok ? reading.items[0] : reading.problem.code;
}

const TABLE = 'es,en,fr\nperro,dog,chien\ngato,cat,chat';

it('reads the column that was clicked, under the row that was', () => {
  expect(click('list', TABLE, 'row 1', 3)).toMatchObject({ text: 'chien' });
  expect(click('list', TABLE, 3, 'row 1', 'row 1')).toMatchObject({ text: 'fr' });
});

it('pairs two columns in the order of the clicks', () => {
  expect(click('pairs', TABLE, 'row 1', 3)).toBe('one-side');
  expect(click('pairs', TABLE, 'row 1', 3, 1)).toMatchObject({ first: 'chien', second: 'perro' });
  expect(click('pairs', TABLE, 'row 1', 3, 1, 2)).toMatchObject({ first: 'chien', second: 'dog' });
  expect(click('pairs', TABLE, 'row 1', 3, 1, 3, 2)).toMatchObject({ first: 'perro' });
});

it('leaves out the columns at a deck’s edges, and takes them back', () => {
  const deck = 'Ada,cat,dog,good\nBen,cat,hen,good\nCy,dog,hen,torn';
  expect(click('deck', deck, 1, 4)).toMatchObject({ symbols: ['cat', 'dog'] });
  expect(click('deck', deck, 1, 4, 1)).toMatchObject({ symbols: ['Ada', 'cat', 'dog'] });
});
