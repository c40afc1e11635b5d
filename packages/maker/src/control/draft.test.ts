import { loadPictureSet } from '@sprout-arcade/dobble-print';
import { builtInSymbols } from '@sprout-arcade/dobble-print/maker';
import { expect, it } from 'vitest';
import {
  newDraft,
  planOf,
  withFill,
  withOwn,
  withoutSymbol,
  withSwap,
  type Draft,
} from './draft.js';
import { dealOf } from './plan.js';

const medley = builtInSymbols((await loadPictureSet('medley')).pictures);
const classic = newDraft(medley.slice(0, 57));
const mine = (count: number) => Array.from({ length: count }, (_, at) => ({ name: `mine ${at}` }));
const names = (draft: Draft) => planOf(draft).symbols.map(({ name }) => name);

function size(draft: Draft) {
  const cards = dealOf(planOf(draft), draft.cardCount).cards;
  return `${cards.length} of ${cards[0]?.length ?? 0}`;
}

it('starts as the classic deck, which can be made smaller or shorter', () => {
  expect([classic, { ...classic, perCard: 4 }, { ...classic, cardCount: 20 }].map(size)).toEqual([
    '57 of 8',
    '13 of 4',
    '20 of 8',
  ]);
  expect(size({ ...classic, builtIns: medley, perCard: 12 })).toBe('133 of 12');
});

it('uses only one’s own symbols, until asked to fill up', () => {
  const thirty = withOwn({ ...classic, perCard: 8, cardCount: 10 }, mine(30));
  expect([size(thirty), planOf(thirty).offer?.symbolsLacking]).toEqual(['25 of 6', 1]);
  expect(size({ ...thirty, fill: true })).toBe('31 of 6');
  expect(names({ ...thirty, fill: true }).slice(29)).toEqual(['mine 29', 'apple']);
});

it('has no deck for two symbols, and passes over a size that the symbols cannot give', () => {
  expect(size(withOwn(classic, mine(2)))).toBe('0 of 0');
  expect(size({ ...withOwn(classic, mine(7)), perCard: 8 })).toBe('7 of 3');
});

it('never fills up with a picture that has the name of one’s own', () => {
  const filled = { ...withOwn(classic, [{ name: 'Apple' }]), fill: true };
  expect(names(filled).filter((name) => /^apple$/i.test(name))).toEqual(['Apple']);
});

it.each([{ name: 'Granny' }, medley[100]!])('swapping in $name changes one symbol', (next) => {
  const swapped = withSwap(classic, 'apple', next);
  expect(size(swapped)).toBe('57 of 8');
  expect(new Set(names(swapped))).toEqual(new Set(names(classic).with(0, next.name)));
});

it('refuses a swap that would repeat a name', () => {
  expect(() => withSwap(classic, 'apple', medley[1]!)).toThrow('name-repeated');
});

it('refuses "Banana" beside the picture banana, which would cost eight cards', () => {
  expect(() => withSwap(classic, 'apple', { name: 'Banana' })).toThrow('name-repeated');
});

it('is whole again once a symbol that was swapped in is removed', () => {
  const swapped = withSwap(withSwap(classic, 'apple', { name: 'one' }), 'banana', { name: 'two' });
  expect([withOwn(swapped, []), withoutSymbol(swapped, 'one')].map(size)).toEqual([
    '57 of 8',
    '57 of 8',
  ]);
});

it('loses no picture when a small deck takes one from the rest of its set', () => {
  const swapped = withSwap({ ...classic, perCard: 3 }, 'apple', medley[20]!);
  expect(size({ ...swapped, perCard: 8 })).toBe('57 of 8');
});

it.each([null, 8])(
  'fills 62 words up to the next full deck, from a chosen size of %s',
  (perCard) => {
    expect(size(withFill({ ...withOwn(classic, mine(62)), perCard }, true))).toBe('73 of 9');
  },
);

it('a built-in picture that is removed gives way to the next of its set', () => {
  const small = { ...classic, perCard: 3 };
  expect(names(withoutSymbol(small, 'apple'))).toEqual(names(classic).slice(1, 8));
});
