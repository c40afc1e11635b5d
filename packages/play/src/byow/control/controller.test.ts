import { getWorldFromInput, SAVE_NAME, tilesOf } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { openByow as open, t } from '../../testing/byow.js';
import { createTestHost } from '../../testing/host.js';
import { BYOW_KEYS, hasByowSave, keysFor, newsOf, panelOf } from '../index.js';

test('a game saved and loaded in a front end is the one that getWorldFromInput gives', () => {
  const { host, session } = open('n999sddd:q');
  expect(session().screen).toBe('closed');
  expect(open('', host).getState().saved?.seed).toBe('999');
  expect(tilesOf(open('lwww', host).game().state)).toEqual(getWorldFromInput('N999SDDDWWW'));
});

test('L with no save leaves quietly', () => {
  const { host, session } = open('l');
  expect(session().screen).toBe('closed');
  expect(host.problems).toEqual([]);
});

test.each([
  ['the save', SAVE_NAME, '', 'l'],
  ['another slot', 'byow-save-3.txt', 'o', '3'],
])('damage to %s shows on the menu, which stays as it is set aside', (_, name, toMenu, key) => {
  const host = createTestHost();
  host.storage.write(name, 'junk');
  const { press, getState, session } = open(toMenu, host);
  const menu = () => JSON.stringify(panelOf(getState(), t));
  expect([menu(), host.problems]).toEqual([expect.stringContaining('Cannot be read'), []]);
  press(key);
  expect(host.problems).toMatchObject([{ code: 'damaged', name }]);
  expect([session().screen, menu().includes('Cannot be read')]).toEqual(['menu', false]);
});

test('when storage is full the game stays open, the player is told, and the earlier save is whole', () => {
  const { storage } = open('n1s:q').host;
  const write = () => {
    throw new Error('full');
  };
  const { host, session, getState } = open('n2s:q', createTestHost({ ...storage, write }));
  expect(session().screen).toBe('game');
  expect(newsOf(getState(), t).join()).toMatch(/could not be saved/);
  expect(host.problems).toContainEqual({ code: 'unsaved', name: SAVE_NAME });
  expect(open('l', host).game().seed).toBe('1');
});

test('a key that means nothing is left to the front end', () => {
  const { press } = open('n1s');
  expect(['Tab', 'F5', 't', 'ArrowDown'].map(press)).toEqual([false, false, false, true]);
});

test('the save button works after a stray colon', () => {
  const { type, session } = open('n1s:');
  type(BYOW_KEYS.save.intent);
  expect(session().screen).toBe('closed');
});

test.each(['', 'n12', 'n1s'])('after "%s", each listed key does what its button does', (keys) => {
  for (const binding of keysFor(open(keys).getState())) {
    for (const key of binding.keys) {
      const [pressed, clicked] = [open(keys), open(keys)];
      expect(pressed.press(key)).toBe(true);
      clicked.type(binding.intent);
      expect(pressed.getState()).toEqual(clicked.getState());
    }
  }
});

test('a picked seed replaces what was typed', () => {
  expect(open('n55p').session()).toEqual({ screen: 'seed', digits: '1' });
});

test('Continue opens the game as last played, but L only what :Q saved', () => {
  const { host } = open('n1sdd:q');
  open('n2sw', host);
  expect(open('l', host).game()).toMatchObject({ seed: '1', keys: 'DD' });
  expect(open('c', host).game()).toMatchObject({ seed: '2', keys: 'W' });
  expect([hasByowSave(host), hasByowSave(createTestHost())]).toEqual([true, false]);
});

test('Continue opens the game that was last saved and left, even with no move made', () => {
  const { host } = open('n1sdd:q');
  open('n2sw', host);
  open('l:q', host);
  expect(open('c', host).game()).toMatchObject({ seed: '1', keys: 'DD' });
  open('n3s:q', host);
  expect(open('c', host).game()).toMatchObject({ seed: '3', keys: '' });
});

test('a refused autosave is reported once, and play goes on', () => {
  const write = () => {
    throw new Error('full');
  };
  const { host, game } = open('n1sdada', createTestHost({ ...createTestHost().storage, write }));
  expect([host.problems.length, game().keys]).toEqual([1, 'DADA']);
});

test('each slot keeps a game of its own, outside the keys, and the first is the one that L loads', () => {
  const { host, game } = open('n1sdb2ab1w');
  expect(game().keys).toBe('DAW');
  expect(['o2', 'o1', 'l'].map((keys) => open(keys, host).game().keys)).toEqual(['D', 'DA', 'DA']);
  expect(open('o3', host).getState()).toMatchObject({
    session: { screen: 'menu' },
    overlay: 'load',
  });
});

test('a new world can be started from the game menu, and backing out keeps the old one', () => {
  expect(open(['n', '1', 's', 'd', 'Escape', 'n', '2', 's']).game()).toMatchObject({
    seed: '2',
    keys: '',
  });
  expect(open(['n', '1', 's', 'd', 'Escape', 'n', 'Escape', 'a']).game()).toMatchObject({
    seed: '1',
    keys: 'DA',
  });
});

test('no key moves the player under a menu', () => {
  expect(open(['n', '1', 's', 'Escape', 'd', 'x', 'u', 'v', 'Escape', 'b', 'd']).game().keys).toBe(
    'V',
  );
});

test.each([[['Escape']], [['b']], [['Escape', 'o']], [['x']]])(
  ':Q saves and leaves after %j',
  (keys) => {
    const { session, host } = open(['n', '1', 's', ...keys, ':', 'q']);
    expect([session().screen, open('l', host).game().seed]).toEqual(['closed', '1']);
  },
);

test.each(['b', 't', 'Escape', 'n'])('%s after a colon does nothing', (key) => {
  const { press, getState } = open('n1s:');
  expect(press(key)).toBe(true);
  expect(getState()).toMatchObject({ session: open('n1s').session(), overlay: null });
});

test('a walk is shown a step at a time, and a key in the middle of it loses nothing', () => {
  const { getState, advance, press, game } = open('n1sx');
  const turns = [0, 40, 40].map((elapsed) => {
    advance(elapsed);
    return getState().shown?.turn;
  });
  expect([turns, getState().playback]).toEqual([[1, 2, 3], { kind: 'walk' }]);
  press('v');
  expect(getState()).toMatchObject({ playback: null, shown: game().state });
  expect(tilesOf(game().state)).toEqual(getWorldFromInput('N1SXV'));
});

test('a click walks, and is saved as keys', () => {
  const { walkTo, game, host } = open('n1s');
  const { x, y } = game().state.heroes[0];
  walkTo({ x: x + 1, y });
  expect(open('c', host).game().keys).toBe('D');
});

test('the cursor follows the keys on a turned view, takes no step, and can be walked to', () => {
  const { press, game, getState } = open('n1sr;w');
  const { x, y } = game().state.heroes[0];
  expect([game().keys, getState().cursor]).toEqual(['R', { x: x + 1, y }]);
  press('Enter');
  expect([game().keys, getState().cursor]).toEqual(['RW', null]);
});

test('the cursor stops at the floor’s edge, and goes away at Escape or any key of the rules', () => {
  expect(open(`n1s;${'a'.repeat(90)}`).getState().cursor?.x).toBe(0);
  for (const key of ['Escape', ';', ' ']) {
    expect(open([...Array.from('n1s;'), key]).getState()).toMatchObject({
      cursor: null,
      overlay: null,
    });
  }
});

test('a replay shows the save from its first step, heeds no move, and ends playable', () => {
  const { host } = open('n1sdaduv:q');
  const { getState, advance, press, game } = open('rd', host);
  const turns = [];
  while (getState().playback) {
    turns.push(getState().shown?.turn);
    advance(100);
  }
  expect(turns).toEqual([0, 1, 2, 3, 2]);
  expect(getState().shown).toEqual(open('l', host).game().state);
  press('d');
  expect(game().keys).toBe('DADUVD');
});

test('a replay can be skipped, and :Q in the middle of one saves the whole game', () => {
  const { host } = open('n1sdada:q');
  expect(open(['r', 'Escape', 'd'], host).game().keys).toBe('DADAD');
  expect(open('r:q', host).session().screen).toBe('closed');
  expect(open('l', host).game().keys).toBe('DADA');
});

test.each([[[]], [['n', '1', 's', 'Escape']], [['n', '1', 's', 'b']], [['o']]])(
  'after %j, every choice on the panel does something',
  (keys) => {
    const start = () => open(keys, open('n1sd:q').host);
    const items = panelOf(start().getState(), t)!.items.filter(({ isDisabled }) => !isDisabled);
    expect(items.length).toBeGreaterThan(1);
    for (const { intent } of items) {
      const { type, getState } = start();
      const before = getState();
      type(intent);
      expect(getState()).not.toEqual(before);
    }
  },
);
