import { expect, test, vi } from 'vitest';
import { getWorldFromInput, MENU } from './index.js';
import { createTextStore, drawSession, play } from './testing/games.js';

const start = drawSession([
  '#####', //
  '#..~#',
  '#@+*#',
  '#####',
]);
const walk = (keys: Iterable<string>, options = {}) => play(keys, options, start);

test('a wall stops the avatar, and takes no turn', () => {
  const { game, events } = walk('a');
  expect(game.state).toMatchObject({ heroes: [{ x: 1, y: 1 }], turn: 0 });
  expect(events).toEqual([{ type: 'blocked', direction: 'west' }]);
});

test('the last seed wins, after which the avatar stays put and Enter opens the menu', () => {
  expect(walk('wdds').events.at(-1)).toEqual({ type: 'won' });
  expect(walk('wddsaax').game).toEqual(walk('wdds').game);
  expect(walk(['w', 'd', 'd', 's', 'Enter']).session).toBe(MENU);
});

test.each([
  ['at a shrine', '#@^#', 'de'],
  ['choosing a blessing', '#@^#', 'de15'],
  ['at the trader', '#@T#', 'de'],
  ['after death', '#@s#', ' '],
  ['after victory', '#@*#', 'd'],
])(':Q saves and leaves at once %s', (_, row, keys) => {
  const before = play(keys, {}, drawSession(['####', row, '####'], { health: 1 }));
  const save = vi.fn();
  expect(before.game.state.isMeeting || before.game.state.ending).toBeTruthy();
  expect(play(':q', { store: { load: () => null, save } }, before.session).session.screen).toBe(
    'closed',
  );
  expect(save).toHaveBeenCalledExactlyOnceWith(before.game);
});

test('the arrow keys move, and are recorded as W, A, S and D', () => {
  const { game } = walk(['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft']);
  expect(game).toEqual(walk('WDSA').game);
  expect(game.keys).toBe('WDSA');
});

test.each(['q', ':x', ':w', ':xq', ':u', ':1', ': ', '::q', 'n', 'l', 'ſ', ':🌱q'])(
  '%s does nothing',
  (keys) => {
    expect(walk(keys)).toMatchObject({ session: start, events: [] });
  },
);

test('Shift between the colon and Q does not part them', () => {
  const store = createTextStore();
  expect(play(['N', '1', 'S', ':', 'Shift', 'Q'], { store }).session.screen).toBe('closed');
  expect(store.load()?.seed).toBe('1');
});

test('a failed save keeps the game open, and is an error to a program', () => {
  const cause = new Error('disk full');
  const save = () => {
    throw cause;
  };
  const store = { load: () => null, save };
  expect(walk(':q', { store })).toMatchObject({
    session: start,
    events: [{ type: 'unsaved', cause }],
  });
  expect(() => getWorldFromInput('N1S:Q', { store })).toThrow(cause);
});

test('a seed is kept as typed, and can be mended after a refusal', () => {
  const typed = play('N09223372036854775808S');
  expect(typed.session).toEqual({ screen: 'seed', digits: '09223372036854775808' });
  expect(typed.events).toEqual([{ type: 'seed-refused', fault: 'too-large' }]);
  expect(play(['Backspace', '7', 'Enter'], {}, typed.session).game.seed).toBe(
    '9223372036854775807',
  );
  expect(play(['Escape'], {}, typed.session).session).toBe(MENU);
});

test('the down arrow does not stand for the S that ends a seed', () => {
  expect(play(['N', '1', 'ArrowDown']).session.screen).toBe('seed');
});
