import { expect, it } from 'vitest';
import { loadBuiltIns } from './built-ins.js';
import { bestOffer, dealOf, defaultSet, filledCount, planPrint, type DeckRequest } from './plan.js';
import { timesTables } from './ready-sets.js';

const words = (length: number) => Array.from({ length }, (_, at) => ({ name: `word ${at}` }));

function size(request: DeckRequest) {
  const cards = dealOf(planPrint(request), null).cards;
  return `${cards.length} of ${cards[0]?.length ?? 0}`;
}

it('thirty symbols make 25 cards of 6, and lack one for the full 31', () => {
  expect(bestOffer(30)).toMatchObject({ symbolsPerCard: 6, cardCount: 25, symbolsLacking: 1 });
});

it.each([
  [2, '0 of 0'],
  [10, '5 of 4'],
  [50, '22 of 8'],
  [133, '133 of 12'],
  // No deck has just 8 or 200 symbols, and the only one with 38 is four cards of eleven.
  [8, '7 of 3'],
  [38, '31 of 6'],
  [200, '57 of 8'],
  // Cards of 7 would hold all of these, with a third or more never a match.
  [40, '31 of 6'],
  [62, '24 of 9'],
  [150, '57 of 8'],
])('uses all of %i words where a deck allows, in %s', (count, deck) => {
  expect(size({ own: words(count), fillers: [], perCard: null })).toBe(deck);
});

it('never deals two symbols that are alike, and gives each its turn', () => {
  const own = timesTables([2, 4], [1, 6]).map(([first, second]) => ({
    name: first!.name,
    sides: [first!, second!] as const,
  }));
  const plan = planPrint({ own, fillers: [], perCard: 3 });
  const deals = [1, 2, 3, 4].map((deal) => dealOf(plan, null, deal));
  for (const { cards, waiting } of deals) {
    const dealt = [...new Set(cards.flat())];
    expect(new Set(dealt.map((at) => own[at]!.sides[1].name)).size).toBe(7);
    expect(dealt.length + waiting.length).toBe(own.length);
  }
  expect(new Set(deals.flatMap(({ cards }) => cards.flat())).size).toBe(own.length);
});

it('leaves out fillers, and none of one’s own, when there are fewer cards', async () => {
  const plan = planPrint({
    own: words(5),
    fillers: await loadBuiltIns('classic', 'en'),
    perCard: 4,
  });
  expect([1, 2].map((deal) => dealOf(plan, 2, deal).waiting)).toEqual([[], []]);
});

it('fills up to the smallest full deck that holds one’s own, or to the size asked for', () => {
  expect([0, 1, 8, 31, 32, 62].map((own) => filledCount(own))).toEqual([57, 7, 13, 31, 57, 73]);
  expect(filledCount(1, 12)).toBe(133);
});

it('keeps to a size above twelve that is asked for, though it would not offer it', () => {
  const request = { own: words(100), fillers: [] };
  expect(planPrint({ ...request, perCard: null }).offers.at(-1)?.symbolsPerCard).toBe(12);
  // n cards of 14 need at least 14n − n(n − 1)/2 symbols: 99 for 11, and 102 for 12.
  expect(size({ ...request, perCard: 14 })).toBe('11 of 14');
});

it('never offers more symbols a card than can be printed', () => {
  const plan = planPrint({ own: words(100), fillers: [], perCard: 40 });
  expect([plan.offers.at(-1)?.symbolsPerCard, plan.offer?.symbolsPerCard]).toEqual([18, 8]);
});

it('fills up with no picture that the deck has, under any name', async () => {
  const fillers = await loadBuiltIns('classic', 'en');
  const own = [{ ...fillers[0]!, name: 'Granny Smith' }, { name: 'BANANA' }];
  const { symbols } = planPrint({ own, fillers, perCard: null });
  expect(symbols.slice(0, 3).map(({ name }) => name)).toEqual(['Granny Smith', 'BANANA', 'grapes']);
});

it('keeps to a set that is named, and otherwise takes one that fills the deck', async () => {
  const request = { own: words(60), perCard: 12 };
  expect([defaultSet(0), defaultSet(60, 12)]).toEqual(['classic', 'medley']);
  expect(size({ ...request, fillers: await loadBuiltIns('medley', 'en') })).toBe('133 of 12');
  const short = planPrint({ ...request, fillers: await loadBuiltIns('classic', 'en') });
  expect([short.symbols.length, short.offer?.symbolsLacking]).toEqual([117, 16]);
});
