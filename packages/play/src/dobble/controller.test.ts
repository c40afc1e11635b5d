import { describe, expect, it } from 'vitest';
import { createTranslator } from '../messages.js';
import { createTestHost } from '../testing/host.js';
import {
  announce,
  createDobble,
  dobbleMessages,
  formatTime,
  hasSavedRace,
  keyForPlace,
  totalTenths,
} from './index.js';

function start(host = createTestHost()) {
  const game = createDobble(host);
  game.press('Enter');
  const table = () => game.getState().table!;
  const wait = (tenths: number) => {
    for (let tick = 0; tick < tenths; tick++) game.advance(100);
  };
  const pressMatch = () => game.press(keyForPlace(table().drawn.symbols.indexOf(table().match)));
  const wrong = () => table().held.symbols.find((symbol) => symbol !== table().match)!;
  const win = (matches: number) =>
    Array.from({ length: matches }, () => {
      const played = table();
      wait(10);
      pressMatch();
      wait(5);
      return played;
    });
  return {
    host,
    game,
    table,
    wait,
    pressMatch,
    wrong,
    win,
    time: () => totalTenths(game.getState().race),
  };
}

describe('a race', () => {
  it('waits with the cards face down and the clock stopped', () => {
    const game = createDobble(createTestHost());
    game.advance(200);
    expect(game.press('1')).toBe(false);
    expect(game.getState()).toMatchObject({ phase: 'ready', table: null, race: { tenths: 0 } });
  });

  it('goes through all 57 cards, timing only the looking', () => {
    const { game, host, win, time } = start();
    const tables = win(56);
    const cards = tables.flatMap(({ held, drawn }) => [held, drawn]);
    expect(new Set(cards.map(({ symbols }) => symbols.toSorted().join())).size).toBe(57);
    expect([game.getState().phase, time(), hasSavedRace(host)]).toEqual(['finished', 560, false]);

    game.press('Enter');
    expect(game.getState()).toMatchObject({ phase: 'playing', race: { found: 0, tenths: 0 } });
    expect(game.getState().table).not.toEqual(tables[0]);
  });

  it('puts the match under every key in the course of a deck', () => {
    const places = start()
      .win(56)
      .map(({ drawn, match }) => drawn.symbols.indexOf(match));
    expect(new Set(places).size).toBe(8);
  });

  it('shows a match for a moment, deaf to picks, and then hands over the new card', () => {
    const { game, table, wait, pressMatch, wrong } = start();
    const before = table();
    pressMatch();
    pressMatch();
    game.dispatch({ type: 'pick', symbol: wrong() });
    wait(4);
    expect(game.getState()).toMatchObject({
      phase: 'matched',
      table: before,
      race: { found: 1, mistakes: 0 },
    });
    wait(1);
    expect(table().held).toBe(before.drawn);
  });

  it('adds five seconds for a wrong symbol, once, and nothing for one that is not there', () => {
    const { game, wrong, time } = start();
    for (const symbol of [wrong(), wrong(), 99]) game.dispatch({ type: 'pick', symbol });
    expect(time()).toBe(50);
    expect(game.getState().race).toMatchObject({ found: 0, ruledOut: [wrong()] });
  });

  it('hides the cards and stops the clock while paused', () => {
    const { game, table, wait, time } = start();
    const before = table();
    game.press('P');
    wait(30);
    expect(game.getState().table).toBeNull();
    game.press('p');
    expect([table(), time()]).toEqual([before, 0]);
  });

  it('ends when paused while the last match is shown', () => {
    const { game, win, pressMatch } = start();
    win(55);
    pressMatch();
    game.dispatch({ type: 'pause' });
    expect(game.getState().phase).toBe('finished');
  });
});

describe('a race left unfinished', () => {
  it('comes back paused, with its cards, time and misses', () => {
    const { game, host, win, wrong } = start();
    win(3);
    game.dispatch({ type: 'pick', symbol: wrong() });
    expect(hasSavedRace(host)).toBe(true);
    expect(createDobble(host).getState().phase).toBe('paused');
    expect(start(host).game.getState()).toEqual(game.getState());
  });

  it('is set aside when it claims more matches than the deck has', () => {
    const host = createTestHost();
    const data = { seed: 1, found: 56, mistakes: 0, tenths: 0, ruledOut: [] };
    host.storage.write('dobble-race.json', JSON.stringify({ version: 1, data }));
    expect(createDobble(host).getState().phase).toBe('ready');
    expect(host.problems).toMatchObject([{ code: 'damaged' }]);
  });
});

describe('the wording', () => {
  it.each([
    [0, '0:00.0'],
    [599, '0:59.9'],
    [673, '1:07.3'],
  ])('shows %i tenths as %s', (tenths, text) => {
    expect(formatTime(tenths)).toBe(text);
  });

  it('reads out the cards, each pick and the result, but never the clock', () => {
    const { game, table, wait, wrong, pressMatch, win } = start();
    const t = createTranslator(dobbleMessages);
    const say = () => announce(game.getState(), t, (symbol) => `#${symbol}`);
    const cards = say();
    expect(cards).toContain(`New card: 1 #${table().drawn.symbols[0]!}, 2 #`);
    wait(10);
    expect(say()).toBe(cards);
    game.dispatch({ type: 'pick', symbol: wrong() });
    expect(say()).toBe(`No, #${wrong()} is on one card only. 5 seconds added.`);
    pressMatch();
    expect(say()).toBe(`Yes, #${table().match}! 1 of 56.`);
    wait(5);
    win(55);
    expect(say()).toBe('Deck cleared in 1:01.0, with one miss.');
  });
});
