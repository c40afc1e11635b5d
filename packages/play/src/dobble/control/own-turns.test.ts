import {
  dealTable,
  numberedCards,
  sharedSymbols,
  viewTable,
  WAYS,
} from '@sprout-arcade/dobble-core';
import { poolOf, type Sides } from '@sprout-arcade/dobble-core/symbols';
import { createTranslator } from '@sprout-arcade/locales';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { createRandom } from '@sprout-arcade/random';
import { expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import {
  alikeTexts,
  claimAt,
  createDobble,
  deckSources,
  localTable,
  outcomeText,
  placedCards,
  playerCardsOf,
  podiumText,
  sideFor,
  waitingNext,
  watchedSide,
  type HomeMadeDeck,
} from '../index.js';
import { DEFAULT_OPTIONS } from './options.js';
import type { DeviceLimits } from './setup.js';

const t = createTranslator(dobbleMessages);

const sums = (length: number) =>
  Array.from({ length }, (_, n): Sides => [{ text: `${n}×8` }, { text: `${8 * n}` }]);

const listOf = (symbols: Sides[], cards: number[][] = []): HomeMadeDeck => ({
  cards,
  names: symbols.map(([{ text }]) => text),
  pool: poolOf(symbols),
});

function open(own: HomeMadeDeck, host = createTestHost(), isLegible?: DeviceLimits['isLegible']) {
  const decks = deckSources({ classic: 57 }, own);
  const game = createDobble(host, { decks, maxPeople: 4, isLegible }, 'home-made');
  function pick() {
    const cards = playerCardsOf(game.getState().view, 0, {})!;
    const [symbol] = sharedSymbols(cards.base.card.symbols, cards.target.card.symbols);
    game.dispatch({ type: 'claim', claim: claimAt(cards, symbol!) });
    return symbol!;
  }
  const waiting = () => waitingNext(game.getState().setup, game.getState().game);
  const dealt = () => new Set(game.getState().game.table.cards.flat());
  return { ...game, host, pick, waiting, dealt };
}

it.each([10, 50])('all of %i pairs are dealt, at the size that allows it', (count) => {
  const game = open(listOf(sums(count)));
  expect([game.dealt().size, game.waiting()]).toEqual([count, []]);
});

it('those that wait are named, and are dealt on the next visit, which keeps the size', () => {
  const first = open(listOf(sums(10)));
  first.dispatch({ type: 'choose', change: { perCard: 3 } });
  expect(first.waiting()).toEqual([7, 8, 9]);
  first.dispatch({ type: 'start' });
  first.dispatch({ type: 'start' });
  first.pick();
  first.dispatch({ type: 'pause' });

  const second = open(listOf(sums(10)), first.host);
  expect(second.getState().game.table).toEqual(first.getState().game.table);
  second.dispatch({ type: 'leave' });
  expect(second.waiting()).toEqual([4, 5, 6]);
  expect([...second.dealt()]).toEqual(expect.arrayContaining([7, 8, 9]));
  second.dispatch({ type: 'choose', change: { deck: 'classic' } });
  expect(second.getState().setup.options.perCard).toBe(8);
});

it('two pairs with one answer are named, and never dealt together, even on cards made with both', () => {
  const symbols: Sides[] = [...sums(12), [{ text: '4×4' }, { text: '16' }]];
  const game = open(listOf(symbols, numberedCards(4)));
  expect(alikeTexts(symbols, t)).toEqual(['2×8 ↔ 16, 4×4 ↔ 16']);
  expect([game.dealt().has(2), game.dealt().has(12), game.waiting()]).toEqual([true, false, [12]]);
});

it('offers only the sizes and the company in which words can be read', () => {
  const { setup } = open(
    listOf(sums(57), numberedCards(8)),
    createTestHost(),
    ({ perCard, company, people }) => perCard <= 6 && (company !== 'friends' || people === 2),
  ).getState();
  expect(setup).toMatchObject({ choices: { perCard: [3, 4, 5, 6] }, cardCount: 31 });
  expect(setup.heldBack).toEqual(['perCard', 'people']);
  const unreadable = open(listOf(sums(57)), createTestHost(), () => false).getState().setup;
  expect(unreadable.choices).toMatchObject({ perCard: [3], company: ['alone'] });
});

it('a short game that 1.0.0 saved goes on with its cards, at a size that is no longer offered', () => {
  const [cards, host, seed] = [numberedCards(8), createTestHost(), 5];
  const own = listOf(sums(57), cards);
  const options = { ...DEFAULT_OPTIONS, deck: 'home-made', length: 'short' };
  const kind = `harvest-${deckSources({}, own)[0]!.key}-8-13`;
  const data = { options, kind, seed, ms: 900, claims: [] };
  host.storage.write('dobble-game.json', JSON.stringify({ version: 1, data }));
  const dealt = createRandom(seed).shuffle(cards).slice(0, 13);
  expect(open(own, host, ({ perCard }) => perCard < 5).getState()).toMatchObject({
    phase: 'paused',
    game: { table: dealTable({ way: 'harvest', cards: dealt, players: 1, seed }) },
  });
});

it.each(WAYS)('in %s, the two cards that are compared show different sides', (way) => {
  const view = viewTable(dealTable({ way, cards: numberedCards(5), players: 4, seed: 1 }));
  for (const seat of view.seats.keys()) {
    const cards = playerCardsOf(view, seat, {})!;
    expect(sideFor(cards, cards.base)).toBe(0);
    expect(new Set(cards.targets.map((target) => sideFor(cards, target)))).toEqual(new Set([1]));
  }
  const table = { view, names: [], local: [], aims: {}, outcome: null, now: 0 };
  const watched = new Map(placedCards(view).map((at) => [at.card.id, watchedSide(table, at)]));
  for (const { base, target } of view.seats[0]!.pairings) {
    expect([watched.get(base), watched.get(target)]).toEqual([0, 1]);
  }
});

it('the pair that was found is told together', () => {
  const symbols = sums(7);
  const game = open(listOf(symbols));
  game.dispatch({ type: 'start' });
  const n = game.pick();
  const told = outcomeText(localTable(game.getState(), t), (at) => symbols[at]!, t);
  expect(told).toBe(`Yes, ${n}×8 ↔ ${8 * n}!`);
});

it('the podium says why more cards came behind fewer', () => {
  const dealt = viewTable(
    dealTable({ way: 'harvest', cards: numberedCards(3), players: 3, seed: 1 }),
  );
  const seats = [7, 10, 9].map((score, at) => {
    return { ...dealt.seats[at]!, score, place: at ? 2 : 1, hasLeft: at > 0 };
  });
  const table = { view: { ...dealt, seats }, names: ['Ada', 'Bo', 'Cy'], forfeited: [2] };
  expect(podiumText({ ...table, local: [], aims: {}, outcome: null, now: 0 }, t)).toBe(
    'Ada wins! Ada: 7 cards. Bo: 10 cards, Left the game. Cy: 9 cards, Forfeited.',
  );
});

it('a pair that is like another keeps only itself waiting', () => {
  const own = listOf([...sums(10), [{ text: '4×4' }, { text: '16' }]]);
  const decks = deckSources({}, own);
  const { setup, game } = createDobble(
    createTestHost(),
    { decks, maxPeople: 1 },
    'home-made',
  ).getState();
  expect([setup.options.perCard, waitingNext(setup, game)]).toEqual([4, [10]]);
});
