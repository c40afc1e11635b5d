import { expect, it } from 'vitest';
import { readDeck } from './index.js';
import { file, outcome, sample } from './testing/outcome.js';

const cardsOf = (bytes: Uint8Array) => outcome(readDeck(bytes), ({ symbols }) => symbols.join('+'));
const read = (text: string) => cardsOf(file(text));

it.each(['deck-card-brackets.txt', 'deck-python-lines.txt'])('reads %s', (name) => {
  expect(cardsOf(sample(name))).toEqual(
    'sun+cat+key sun+bee+hat sun+owl+fox cat+bee+owl cat+hat+fox key+bee+fox key+hat+owl'.split(
      ' ',
    ),
  );
});

it.each([
  '[1, 2]\n[1, 3]\n[2, 3]',
  '(1, 2)\n(1, 3)\n(2, 3)',
  '{1,2},\n{1,3},\n{2,3},',
  '["1","2"]\n["1","3"]\n["2","3"]',
  "[['1', '2'], ['1', '3'], ['2', '3']]",
  '[(1, 2), (1, 3), (2, 3)]',
  '[[1 2]\n [1 3]\n [2 3]]',
  '[\n  [\n    1,\n    2,\n  ],\n  [ 1, 3 ],\n  [ 2, 3 ],\n]',
  'deck = [[1, 2], [1, 3], [2, 3]];',
  'array([[1, 2],\n       [1, 3],\n       [2, 3]])',
  '{0: [1, 2], 1: [1, 3], 2: [2, 3]}',
  '{"Card 1": [1, 2], "Card 2": [1, 3], "Card 3": [2, 3]}',
  'Carte n°1 : [1; 2]\nCarte n°2 : [1; 3]\nCarte n°3 : [2; 3]',
  '[0] [1, 2]\n[1] [1, 3]\n[2] [2, 3]',
  '     [,1] [,2]\n[1,]    1    2\n[2,]    1    3\n[3,]    2    3',
  '[[1]]\n[1] "1" "2"\n\n[[2]]\n[1] "1" "3"\n\n[[3]]\n[1] "2" "3"\n',
  '1、2\n1、3\n2、3',
  '1 - [1, 2]\n2 - [1, 3]\n3 - [2, 3]',
  '0\t[1, 2]\n1\t[1, 3]\n2\t[2, 3]',
  'Card 1\n[1, 2]\n\nCard 2\n[1, 3]\n\nCard 3\n[2, 3]',
  'Generated 3 cards, 2 symbols each\n#1 [1, 2]\n#2 [1, 3]\n#3 [2, 3]\nAll valid!',
  'Deck (order 1)\n1: [1, 2]\n2: [1, 3]\n3: [2, 3]',
])('reads a deck printed as %j', (text) => {
  expect(read(text)).toEqual(['1+2', '1+3', '2+3']);
});

it('keeps what is inside a symbol', () => {
  expect(read(`['a, b', "l'eau", 'it\\'s']\n[l'eau, red hen, (0, 1)]`)).toEqual([
    "a, b+l'eau+it's",
    "l'eau+red hen+(0, 1)",
  ]);
});

it('gives each card its line, and names the lines that are no cards', () => {
  expect(readDeck(file('Farm\n[a, b]\n\n[a, c]\nDone'))).toMatchObject({
    items: [{ line: 2 }, { line: 4 }],
    notes: [{ values: { line: 1 } }, { code: 'skipped-outside', values: { line: 5 } }],
  });
  expect(read('[a, b]\nb, c\n[a, c]')).toEqual({ code: 'outside-brackets', line: 2, text: 'b, c' });
});

it.each([
  ['(0,1);(1,1)\n(0,1);(2,1)', '(0,1)+(1,1)'],
  ['cat\tdog (big, black)\ncat\then (red, old)', 'cat+dog (big, black)'],
  ['f(x),g(x)\nf(x),h(x)', 'f(x)+g(x)'],
  ['a [n]\tb [v]\na [n]\tc [v]', 'a [n]+b [v]'],
])('leaves the brackets in the symbols of %j', (text, card) => {
  expect(read(text)).toContain(card);
});
