import { numberedCards, WAYS } from '@sprout-arcade/dobble-core';
import { createTranslator } from '@sprout-arcade/locales';
import { dobbleMessages } from '@sprout-arcade/locales/dobble';
import { describe, expect, it } from 'vitest';
import { createTestHost } from '../../testing/host.js';
import {
  announce,
  claimAt,
  countOf,
  createDobble,
  deckSources,
  hasSavedGame,
  pickKeys,
  playerCardsOf,
  type HomeMadeDeck,
} from '../index.js';
import type { DobbleOptions } from './options.js';
import { FLASH_MS } from './table.js';

const t = createTranslator(dobbleMessages);
const SMALL = { deck: 'starter' } as const;

function open(host = createTestHost(), own: HomeMadeDeck | null = null) {
  const decks = deckSources({ classic: 57, medley: 133, starter: 7 }, own);
  const game = createDobble(host, { decks, maxPeople: 4 }, own ? 'home-made' : undefined);
  const { getState, dispatch } = game;

  function wait(ms: number) {
    for (let passed = 0; passed < ms; passed += 100) game.advance(100);
  }
  function pick(isRight = true, seat = 0) {
    const playerCards = playerCardsOf(getState().view, seat, {})!;
    const symbol = playerCards.base.card.symbols.find(
      (candidate) => playerCards.target.card.symbols.includes(candidate) === isRight,
    )!;
    dispatch({ type: 'claim', claim: claimAt(playerCards, symbol) });
  }
  function start(change: Partial<DobbleOptions> = {}) {
    dispatch({ type: 'choose', change });
    dispatch({ type: 'start' });
  }
  function finish(lookMs: number) {
    for (let turn = 0; turn < 100 && getState().phase === 'playing'; turn++) {
      wait(lookMs);
      pick();
      wait(FLASH_MS);
    }
    return announce(getState(), t);
  }
  const tally = () => [countOf(getState().game, 'right'), countOf(getState().game, 'wrong')];
  return { ...game, host, wait, pick, start, finish, tally };
}

describe('against the clock', () => {
  it.each(['harvest', 'compost', 'posy'] as const)('%s times only the looking', (way) => {
    const game = open();
    game.start({ ...SMALL, way });
    expect(game.finish(1500)).toBe(
      'A flawless deck! Your time: 0:09.0. Each match: 1.5 s. Misses: 0.',
    );
    expect(hasSavedGame(game.host)).toBe(false);
  });

  it('locks a wrong pick out for two seconds', () => {
    const game = open();
    game.start();
    game.pick(false);
    game.wait(1900);
    game.pick();
    expect(game.tally()).toEqual([0, 1]);
    game.wait(100);
    game.pick();
    expect(game.tally()).toEqual([1, 1]);
  });

  it('ignores picks on cards whose match is still lit', () => {
    const game = open();
    game.start();
    game.pick();
    game.pick();
    game.pick(false);
    expect(game.tally()).toEqual([1, 0]);
  });

  it('keeps the best of each kind of game, whichever tab played it', () => {
    const host = createTestHost();
    const [one, two, three] = [open(host), open(host), open(host)];
    one.start({ ...SMALL, way: 'harvest' });
    two.start({ ...SMALL, way: 'harvest' });
    three.start({ ...SMALL, way: 'posy' });
    one.finish(1000);
    expect(two.finish(2000)).toContain('Your best: 0:06.0');
    three.finish(3000);

    const later = open(host);
    expect(later.getState().bestMs).toBe(18_000);
    later.start({ way: 'harvest' });
    expect(later.finish(500)).toMatch(/^A new best!.*Old best: 0:06.0/);
  });
});

describe('with others', () => {
  it.each(WAYS)('seven bots finish %s by themselves, and never play for the person', (way) => {
    const game = open();
    game.start({ company: 'bots', bots: 7, level: 'sharp', way, length: 'short' });
    game.wait(300_000);
    const { phase, game: played, bestMs } = game.getState();
    expect([phase, bestMs]).toEqual(['finished', null]);
    expect(played.outcomes.filter(({ seat }) => seat === 0)).toEqual([]);
  });

  it.each(WAYS.flatMap((way) => [3, 12].map((perCard) => ({ way, perCard }))))(
    'two on one keyboard finish $way at $perCard symbols a card',
    ({ way, perCard }) => {
      const game = open();
      game.start({ company: 'friends', way, deck: 'medley', perCard, length: 'short' });
      for (let turn = 0; turn < 20 && game.getState().phase === 'playing'; turn++) {
        const { seat, base, target } = playerCardsOf(game.getState().view, turn % 2, {})!;
        const place = base.card.symbols.findIndex((one) => target.card.symbols.includes(one));
        expect(base.card.symbols).toHaveLength(perCard);
        game.press(pickKeys([0, 1], seat)[place]!);
        expect(game.getState().game.outcomes[turn]).toMatchObject({ seat, verdict: 'right' });
        game.wait(FLASH_MS);
      }
      expect(game.getState().phase).toBe('finished');
    },
  );

  it('a quick person beats a bot', () => {
    const game = open();
    game.start({ ...SMALL, company: 'bots', bots: 1 });
    expect(game.finish(500)).toBe('You win! You: 6 cards. Fern: 1 card.');
  });

  it.each([
    ['posy', 'both count on different cards', 2],
    ['harvest', 'cost the loser of one card nothing', 1],
  ] as const)('two picks at once in %s %s', (way, _, found) => {
    const game = open();
    game.start({ company: 'friends', way });
    game.pick(true, 0);
    game.pick(true, 1);
    expect(game.tally()).toEqual([found, 0]);
  });
});

describe('between visits', () => {
  it('an unfinished game waits, paused, with its cards, clock and lockout', () => {
    const before = open();
    before.start({ company: 'bots', level: 'sharp', way: 'weeds' });
    before.wait(20_000);
    before.pick(false);
    before.press('p');
    before.wait(5000);
    expect(before.getState().phase).toBe('paused');
    expect(open(before.host).getState()).toEqual(before.getState());
  });

  it('a wish that one choice rules out comes back when that choice is undone', () => {
    const before = open();
    before.dispatch({ type: 'choose', change: { perCard: 6 } });
    before.dispatch({ type: 'choose', change: SMALL });
    const after = open(before.host);
    expect(after.getState().setup.options).toMatchObject({ deck: 'starter', perCard: 3 });
    after.dispatch({ type: 'choose', change: { deck: 'classic' } });
    expect(after.getState().setup.options.perCard).toBe(6);
  });

  it('options chosen in two tabs are both kept', () => {
    const host = createTestHost();
    const [one, other] = [open(host), open(host)];
    one.dispatch({ type: 'choose', change: { way: 'posy' } });
    other.dispatch({ type: 'choose', change: { perCard: 6 } });
    expect(open(host).getState().setup.options).toMatchObject({ way: 'posy', perCard: 6 });
  });

  it('a game goes on with its home-made deck, but not with another', () => {
    const deck = (letters: string) => ({ cards: numberedCards(3), names: letters.split('') });
    const before = open(createTestHost(), deck('abcdefg'));
    before.start();
    before.pick();
    const phaseWith = (own: HomeMadeDeck | null) => open(before.host, own).getState().phase;
    expect([deck('abcdefg'), deck('abcdefh'), null].map(phaseWith)).toEqual([
      'paused',
      'ready',
      'ready',
    ]);
  });

  it('a remembered deck that this release lacks gives way to the first, and is no damage', () => {
    const before = open();
    before.dispatch({
      type: 'choose',
      change: { deck: 'moss' as DobbleOptions['deck'], perCard: 6 },
    });
    expect(open(before.host).getState().setup.options).toMatchObject({
      deck: 'classic',
      perCard: 6,
    });
    expect(before.host.problems).toEqual([]);
  });

  it('damaged choices are set aside and reported', () => {
    const host = createTestHost();
    host.storage.write('dobble-options.json', '{"version":1,"data":{"bots":99}}');
    expect(open(host).getState().setup.kind).toBe('harvest-classic-8-57');
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('an unfinished game', () => {
  function twoTabs() {
    const old = open();
    old.start(SMALL);
    old.pick();
    old.dispatch({ type: 'pause' });
    const newer = open(old.host);
    newer.dispatch({ type: 'resume' });
    newer.pick();
    newer.wait(FLASH_MS);
    return { old, newer };
  }

  it.each(['resume', 'leave', 'start'] as const)('is not set back by %s in an old tab', (type) => {
    const { old } = twoTabs();
    old.dispatch({ type });
    expect([old.getState().phase, ...old.tally()]).toEqual(['paused', 2, 0]);
    expect(open(old.host).tally()).toEqual([2, 0]);
  });

  it('is not brought back by an old tab once it has ended', () => {
    const { old, newer } = twoTabs();
    newer.finish(100);
    old.dispatch({ type: 'resume' });
    old.dispatch({ type: 'pause' });
    expect([old.getState().phase, hasSavedGame(old.host)]).toEqual(['ready', false]);
  });

  it('waits while a home-made deck is played, and comes back afterwards', () => {
    const { host } = twoTabs().newer;
    host.newSeed();
    const game = open(host, { cards: numberedCards(3), names: Array.from('abcdefg') });
    game.start();
    game.finish(100);
    expect(open(host).tally()).toEqual([2, 0]);
  });
});
