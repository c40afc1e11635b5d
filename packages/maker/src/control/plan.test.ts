import { expect, it } from 'vitest';
import { loadBuiltIns } from './built-ins.js';
import {
  bestOffer,
  cardsOf,
  defaultSet,
  filledCount,
  planPrint,
  type DeckRequest,
} from './plan.js';

const words = (length: number) => Array.from({ length }, (_, at) => ({ name: `word ${at}` }));

function size(request: DeckRequest) {
  const cards = cardsOf(planPrint(request), null);
  return `${cards.length} of ${cards[0]?.length ?? 0}`;
}

it('thirty symbols make 25 cards of 6, and lack one for the full 31', () => {
  expect(bestOffer(30)).toMatchObject({ symbolsPerCard: 6, cardCount: 25, symbolsLacking: 1 });
});

it('chooses no more than the classic size by itself, and nothing for two symbols', () => {
  expect([bestOffer(133)?.symbolsPerCard, bestOffer(2)]).toEqual([8, undefined]);
});

it('fills up to the smallest full deck that holds one’s own, or to the size asked for', () => {
  expect([0, 1, 8, 31, 32].map((own) => filledCount(own))).toEqual([57, 7, 13, 31, 57]);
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
