import { getWorldFromInput, tilesOf, type Game } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { createTranslator } from '../messages.js';
import { createTestHost } from '../testing/host.js';
import { announce, BYOW_KEYS, byowMessages, createByowController, keysFor } from './index.js';

const t = createTranslator(byowMessages);

function open(keys: string, host = createTestHost()) {
  const controller = createByowController(host);
  for (const key of keys) controller.press(key);
  const session = () => controller.getState().session;
  const game = () => (session() as { game: Game }).game;
  return { ...controller, host, session, game, said: () => announce(controller.getState(), t) };
}

test('a game saved and loaded in a front end is the one that getWorldFromInput gives', () => {
  const { host, session } = open('n999sddd:q');
  expect(session().screen).toBe('closed');
  expect(open('', host).getState().saved?.seed).toBe('999');
  expect(tilesOf(open('lwww', host).game())).toEqual(getWorldFromInput('N999SDDDWWW'));
});

test('L with no save leaves quietly', () => {
  const { host, session } = open('l');
  expect(session().screen).toBe('closed');
  expect(host.problems).toEqual([]);
});

test('a damaged save is set aside and reported', () => {
  const host = createTestHost();
  host.storage.write('byow-save.txt', 'junk');
  open('l', host);
  expect(host.problems).toMatchObject([{ code: 'damaged' }]);
});

test('when storage is full the game stays open, the player is told, and the earlier save is whole', () => {
  const { storage } = open('n1s:q').host;
  const write = () => {
    throw new Error('full');
  };
  const { host, session, said } = open('n2s:q', createTestHost({ ...storage, write }));
  expect(session().screen).toBe('game');
  expect(said()).toMatch(/could not be saved/);
  expect(host.problems).toMatchObject([{ code: 'unsaved' }]);
  expect(open('l', host).game().seed).toBe('1');
});

test('a key that means nothing is left to the front end', () => {
  const { press } = open('n1s');
  expect(['Tab', 'F5', 'x', 'ArrowDown'].map(press)).toEqual([false, false, false, true]);
});

test('the save button works after a stray colon', () => {
  const { type, session } = open('n1s:');
  type(BYOW_KEYS.save.intent);
  expect(session().screen).toBe('closed');
});

test.each(['', 'n12', 'n1s'])('after "%s", each listed key does what its button does', (keys) => {
  for (const binding of keysFor(open(keys).session())) {
    for (const key of binding.keys) {
      const [pressed, clicked] = [open(keys), open(keys)];
      expect(pressed.press(key)).toBe(true);
      clicked.type(binding.intent);
      expect(pressed.getState()).toEqual(clicked.getState());
    }
  }
});

test('a picked seed replaces what was typed', () => {
  const { pickSeed, session } = open('n55');
  pickSeed();
  expect(session()).toEqual({ screen: 'seed', digits: '1' });
});

test.each([
  ['ns', /at least one digit/],
  ['n1x', /Only the digits/],
  ['n9223372036854775808', /The most is 9,223,372,036,854,775,807/],
  ['n1s', /^7 seeds are hidden/],
  ['n1s:', /Press Q/],
  [`n1s${'w'.repeat(30)}`, /wall/],
  ['n1sws', /^[A-Z][a-z ]+\. Nearest seed: \d+ (north|west|south|east)/],
])('after "%s" the player hears %s', (keys, words) => {
  expect(open(keys).said()).toMatch(words);
});
