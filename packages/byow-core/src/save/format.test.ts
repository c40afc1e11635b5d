import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { replayOf, type Game } from '../game.js';
import { RULES_VERSION } from '../rules/actions.js';
import { createCarefulBot, playWith } from '../testing/bots.js';
import { play } from '../testing/games.js';
import { parseSave, stringifySave } from './format.js';
import { snapshotOf } from './snapshot.js';

const { game } = play('N9223372036854775807SWASDXPRX');
const text = stringifySave(game);
const save = JSON.parse(text) as { snapshot: ReturnType<typeof snapshotOf>; history: object };
const { snapshot } = save;

const open = (saved: string) => (parseSave(saved) as { value: Game }).value;
const resume = (from: Game, keys: string) =>
  play(keys, {}, { screen: 'game', game: from, afterColon: false });

test('a save gives back the whole game, with the state of its random streams', () => {
  expect(open(text)).toEqual({ ...game, history: { ...game.history, recent: [] } });
});

test('a save from a later release is told from a damaged one', () => {
  expect(parseSave('{"version":2,"floors":[]}')).toEqual({ fault: 'newer' });
  expect(parseSave(JSON.stringify({ ...save, rules: RULES_VERSION + 1 }))).toEqual({
    fault: 'newer',
  });
  for (const other of ['', 'null', '[]', '{"version":"2"}', '{"version":1}']) {
    expect(parseSave(other)).toEqual({ fault: 'damaged' });
  }
});

test('a save cut short is damaged', () => {
  fc.assert(
    fc.property(fc.nat(text.length - 2), (length) => {
      expect(parseSave(text.slice(0, length))).toEqual({ fault: 'damaged' });
    }),
  );
});

describe('a save made under older rules, whose keys would now lead elsewhere', () => {
  const older = open(
    JSON.stringify({ ...save, rules: RULES_VERSION - 1, seed: '5', keys: 'AAA?U' }),
  );

  test('opens whole, at its snapshot', () => {
    expect(older).toMatchObject({ state: game.state, keys: 'AAA?U' });
  });

  test('undoes as far as the snapshot and no further, after another save too', () => {
    const later = open(stringifySave(resume(older, 'WD').game));
    const { game: undone, events } = resume(later, 'UUU');
    expect(undone).toMatchObject({ state: game.state, keys: 'AAA?UWDUU' });
    expect(events.at(-1)).toEqual({ type: 'refused', reason: 'nothing-to-undo' });
  });

  test('replays from the snapshot', () => {
    const later = resume(older, 'WD').game;
    const states = [...replayOf(later)].map(({ state }) => state);
    expect([states.length, states[0], states.at(-1)]).toEqual([3, game.state, later.state]);
  });
});

test('a file in the first format still opens, in the middle of an encounter', () => {
  const kept = readFileSync(new URL('../../samples/version-1.save.txt', import.meta.url), 'utf8');
  expect(snapshotOf(open(kept).state)).toMatchObject((JSON.parse(kept) as typeof save).snapshot);
  expect(resume(open(kept), 'E').events).toEqual([{ type: 'left' }]);
});

test('the rules have not changed without a new rules version', () => {
  const { keys, state } = playWith(createCarefulBot(), 3);
  const outcome = [
    keys.length,
    state.turn,
    state.party.coins,
    state.party.defeated,
    ...state.dice,
  ].join();
  expect({ [RULES_VERSION]: outcome }).toMatchInlineSnapshot(`
    {
      "1": "932,3177,72,55,1212219632,-60219948,-813044651,1347269161",
    }
  `);
});

test.each([
  ['a seed out of range', { seed: '9223372036854775808' }],
  ['a seed that is a number', { seed: 5 }],
  ['control characters as keys', { keys: '\u001b' }],
  ['no checkpoint to go back to', { history: { start: 0, checkpoints: [] } }],
  ['a history that starts after its keys', { history: { ...save.history, start: 99 } }],
  [
    'a checkpoint after its keys',
    { history: { start: 0, checkpoints: [0, 99].map((at) => ({ at, snapshot })) } },
  ],
])('a save with %s is damaged', (_, change) => {
  expect(parseSave(JSON.stringify({ ...save, ...change }))).toEqual({ fault: 'damaged' });
});

const withRow = (row: string) => ({
  world: { ...snapshot.world, rows: snapshot.world.rows.with(1, row) },
});

test.each([
  ['a dead random stream', { dice: [0, 0, 0, 0] }],
  ['a player off the ground', { heroes: [{ x: 0, y: 0, facing: 'north' }] }],
  ['no player', { heroes: [] }],
  ['a thing beyond the edge', { things: [{ kind: 'coins', x: 80, y: 5 }] }],
  ['an unknown creature', { creatures: [{ ...snapshot.creatures[0], kind: 'constructor' }] }],
  ['a negative count', { turn: -1 }],
  ['a sixth floor', { depth: 6 }],
  ['stairs down from the fifth', { depth: 5 }],
  ['no health but no death', { party: { ...snapshot.party, health: 0 } }],
  ['an encounter with nothing', { isMeeting: true }],
  ['a short row', withRow('')],
  ['an unknown tile', withRow('?'.repeat(80))],
  ['ground on the edge', withRow('.'.padEnd(80))],
])('a snapshot with %s is damaged', (_, change) => {
  const changed = JSON.stringify({ ...save, snapshot: { ...snapshot, ...change } });
  expect(parseSave(changed)).toEqual({ fault: 'damaged' });
});
