import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS, readDeck, readSymbols, writeDeck, type DeckOptions } from './index.js';
import { file, outcome } from './testing/outcome.js';

const read = (text: string, options?: DeckOptions) =>
  outcome(readDeck(file(text), options), (card) => card.symbols);

const TRIANGLE = [
  ['cat', 'dog'],
  ['cat', 'hen'],
  ['dog', 'hen'],
];
const CYCLIC = [0, 1, 2, 3, 4, 5, 6].map((card) => [0, 1, 3].map((step) => (card + step) % 7));

describe('a deck', () => {
  it.each([
    ['commas', 'cat,dog\ncat,hen\ndog,hen'],
    ['commas and tabs', 'cat,\tdog\ncat,\then\ndog,\then'],
    ['stray tabs', 'cat,dog\t\ncat,hen\t\ndog,hen\t'],
    ['spaces', 'cat dog\ncat  "hen" \n dog hen'],
    ['bars', 'cat | dog\ncat | hen\ndog | hen'],
    ['padding', 'sep=;\n;cat;dog;;\n;;;;\n;cat;;hen;\n;dog;hen;;'],
    ['a header', 'Symbol 1,Symbol 2\ncat,dog\ncat,hen\ndog,hen'],
    ['a title and a header', 'Farm, small;\n\nSymbol;Symbol\ncat;dog\ncat;hen\ndog;hen'],
    ['an underlined title', 'Deck of 3 cards\n-----\ncat\tdog\ncat\then\ndog\then'],
    ['a column of notes', 'Symbol 1,Symbol 2,Notes\ncat,dog,torn\ncat,hen,\ndog,hen,torn'],
    ['an unheaded column of notes', 'Symbol 1,Symbol 2,\ncat,dog,torn\ncat,hen,\ndog,hen,bent'],
    ['a header in French', 'Carte;Symbole 1;Symbole 2\nA;cat;dog\nB;cat;hen\nC;dog;hen'],
    ['card numbers', '1,cat,dog\n2,cat,hen\n3,dog,hen'],
    ['card numbers under a header', 'Card,1,2\n1,cat,dog\n2,cat,hen\n3,dog,hen'],
    ['card names under a header', 'Card,Symbol 1,Symbol 2\nA,cat,dog\nB,cat,hen\nC,dog,hen'],
    ['typed card numbers', 'Card 1: cat dog\nCard 2: cat hen\nCard 3: dog hen'],
    ['uneven letter case', 'cat,dog\nCat,hen\nDOG,hen'],
    ['JSON', JSON.stringify({ cards: TRIANGLE }, null, 2)],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(TRIANGLE);
  });

  it('notes everything that was skipped or merged', () => {
    expect(readDeck(file('Farm\n1,cat,dog\n2,Cat,hen\n3,dog,hen'))).toMatchObject({
      items: [{ line: 2 }, { line: 3 }, { line: 4 }],
      notes: [{ code: 'skipped-header' }, { code: 'skipped-labels' }, { code: 'merged-case' }],
    });
  });

  it('does not take a first card in capitals for a header', () => {
    expect(read('CAT,DOG\ncat,hen\ndog,hen')).toContainEqual(['CAT', 'hen']);
  });

  it('keeps capitals apart when the deck needs them apart', () => {
    expect(read('A,a\nA,b\na,b')).toContainEqual(['A', 'a']);
  });

  it('keeps decimal commas between semicolons', () => {
    expect(read('1,5;2,5\n1,5;3,5\n2,5;3,5')).toContainEqual(['1,5', '2,5']);
  });

  it('does not take a first card with another separator for a title', () => {
    expect(read('cat;dog\ncat,hen\ndog,hen')).toContainEqual(['cat;dog']);
  });

  it('asks about a first row that is shaped like a card and matches none', () => {
    const text = 'left,right\ncat,dog\ncat,hen\ndog,hen';
    expect(read(text)).toEqual({ code: 'maybe-header', line: 1, text: 'left, right', rows: 1 });
    expect(read(text, { headerRows: 1 })).toEqual(TRIANGLE);
    expect(read(text, { headerRows: 0 })).toEqual([['left', 'right'], ...TRIANGLE]);
  });

  it('keeps the first column of a cyclic deck, and asks when numbers could be either', () => {
    const cards = CYCLIC.map((card) => card.map(String));
    expect(read(cards.join('\n'))).toEqual(cards);
    const numbered = cards.map((card, at) => [at + 1, ...card]).join('\n');
    expect(read(numbered)).toEqual({ code: 'maybe-labels', text: '1' });
    expect(read(numbered, { labelColumns: 1 })).toEqual(cards);
  });

  it('asks about an unheaded first column that the deck does not need', () => {
    const text = 'Ada,cat,dog\nBen,cat,hen\nCy,dog,hen';
    expect(read(text)).toEqual({ code: 'maybe-names', text: 'Ada' });
    expect(read(text, { labelColumns: 1 })).toEqual(TRIANGLE);
    expect(read(text, { labelColumns: 0 })).toContainEqual(['Ada', 'cat', 'dog']);
  });

  it('asks about unheaded last columns that spoil the deck', () => {
    const text = 'cat,dog,good,\ncat,hen,good,torn\ndog,hen,worn,';
    expect(read(text)).toEqual({ code: 'maybe-notes', line: 1, text: 'good', columns: 2 });
    expect(read(text, { noteColumns: 2 })).toEqual(TRIANGLE);
    expect(read(text, { noteColumns: 0 })).toContainEqual(['cat', 'dog', 'good']);
  });

  it.each(['cat,dog,ant\ncat,hen,bee\ndog,hen,cow', 'cat,dog,ant\ncat,hen,ant\ndog,hen'])(
    'keeps a last column that may well hold symbols, and says so: %j',
    (text) => {
      expect(readDeck(file(text))).toMatchObject({
        items: [{ symbols: ['cat', 'dog', 'ant'] }, {}, {}],
        notes: [{ code: 'kept-notes', values: { line: 1, text: 'ant', columns: 1 } }],
      });
    },
  );

  it('asks when symbols typed with spaces between them may also hold spaces', () => {
    expect(read('cat dog\ncat red hen\ndog red hen')).toEqual({ code: 'maybe-spaces', line: 2 });
  });

  it('is refused when it is a plain list, or has too many cards', () => {
    expect(read('cat\ndog\nhen')).toEqual({ code: 'no-separator' });
    expect(read('a,b\n'.repeat(LIMITS.cards + 1))).toMatchObject({ code: 'too-many-cards' });
  });
});

describe('a written deck', () => {
  const piece = fc.constantFrom(
    ...`, ; | " ' = + - @ [ { # . : 1 2 a A é 🐶 sep= Card Word`.split(' '),
    ' ',
  );
  const symbol = fc.string({ unit: piece, minLength: 1, maxLength: 3 });

  it.each(['text', 'csv', 'json'] as const)(
    'reads back from %s, whatever its symbols',
    (format) => {
      fc.assert(
        fc.property(fc.uniqueArray(symbol, { minLength: 7, maxLength: 7 }), (raw) => {
          const list = readSymbols(file(JSON.stringify(raw)));
          fc.pre(list.ok && list.items.length === 7);
          const cards = CYCLIC.map((card) => card.map((at) => list.items[at]!.text));
          expect(read(writeDeck(cards, format))).toEqual(cards);
        }),
        { numRuns: 500 },
      );
    },
  );

  it('has no CSV cell that a spreadsheet would run', () => {
    expect(writeDeck([['=1+1', '+a', '-b', '@c', 'd-e']], 'csv')).toBe("'=1+1,'+a,'-b,'@c,d-e\n");
  });
});
