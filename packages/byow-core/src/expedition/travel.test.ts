import { expect, test } from 'vitest';
import { playOn, press, stage } from '../testing/expedition.js';
import { actionsOf, createRun } from './run.js';
import { sceneOf } from './screen/scene.js';
import { walkTo } from './travel.js';

const refusalOf = ({ beats }: ReturnType<typeof walkTo>) => beats[0]!.events[0];

test('exploring fetches what is of use, ends on the stairs, and is logged as steps', () => {
  const { drawing, run, state } = playOn(['$.%@..>'], 'x');
  expect([drawing[0], state.amber]).toEqual(['..%...@', 1]);
  expect(new Set(actionsOf(run).map(({ type }) => type))).toEqual(new Set(['step']));
});

test('exploring goes round a known trap, and will not push through thorns or start under a hunt', () => {
  expect(playOn(['@×.>', '....'], 'x')).toMatchObject({ lost: 0, drawing: ['.×.@', '....'] });
  expect(playOn(['@&>'], 'x').events).toEqual([{ type: 'refused', reason: 'danger-ahead' }]);
  expect(playOn(['@..>r'], 'x').events).toEqual([{ type: 'refused', reason: 'creature-near' }]);
});

test('exploring leaves what lies behind a danger, once it knows a safe way to the stairs', () => {
  expect(playOn(['$&@.>'], 'x').drawing).toEqual(['$&..@']);
});

test('exploring waits for a fire in its way to burn out', () => {
  expect(playOn(['@.^"=>'], 'x')).toMatchObject({ lost: 0, drawing: ['...``@'] });
});

test('exploring does not enter a set piece', () => {
  const zones = new Uint8Array(3 * 9).fill(1, 10, 13);
  const state = { zones, places: ['den' as const] };
  expect(playOn(['$.+?@.>'], 'xxx', { state }).drawing).toEqual(['$.+?..@']);
  expect(playOn(['$.+?@.>'], 'aaxxx', { state }).state).toMatchObject({ amber: 1 });
});

test('from the stairs, the key for exploring leads back to a charm, unless it is in a set piece', () => {
  expect(playOn(['¶.@.>'], 'x').drawing).toEqual(['¶...@']);
  expect(playOn(['¶.@.>'], 'xx').drawing).toEqual(['@...>']);
  expect(playOn(['¶.@.>'], 'xx7xx').drawing).toEqual(['....@']);
  const state = { zones: new Uint8Array(3 * 7).fill(1, 8, 9), places: ['lair' as const] };
  expect(playOn(['¶.@.>'], 'xx', { state }).drawing).toEqual(['¶...@']);
});

test('a click reaches a lit cell in plain sight across ground that is too dark to see', () => {
  const run = stage(['@.......¤'], {
    state: { isLanternLit: false, traits: { ...stage(['@']).state.traits, darkSight: 1 } },
  });
  expect(walkTo(run, { x: 9, y: 1 }).run.state.hero.x).toBe(9);
});

test('a click on a creature walks up to it, and then strikes', () => {
  const run = stage(['@..s'], { mood: 'dozing', state: { isLanternLit: false } });
  const beside = walkTo(run, { x: 4, y: 1 }).run;
  expect(beside.state.hero.x).toBe(3);
  expect(walkTo(beside, { x: 4, y: 1 }).beats[0]!.events[0]).toMatchObject({ type: 'hurt' });
});

test('a click on unknown ground, or off the map, is refused', () => {
  for (const at of [
    { x: 4, y: 1 },
    { x: -3, y: 0.5 },
  ]) {
    expect(refusalOf(walkTo(stage(['@+..']), at))).toEqual({ type: 'refused', reason: 'no-path' });
  }
});

test('the cursor starts on the nearest creature, goes to the next, and follows a turned view', () => {
  const run = stage(['@.r.s', '.....'], { seeds: ['spark'] });
  const cursorAfter = (keys: Iterable<string>) => sceneOf(press(run, keys).run).cursor;
  expect(['1', '1x', '1xx', '1rd', '1c'].map(cursorAfter)).toEqual([
    { x: 3, y: 2 },
    { x: 5, y: 2 },
    { x: 1, y: 2 },
    { x: 3, y: 1 },
    null,
  ]);
});

test('a scored run shows only what has been seen, even if it is told to show all', () => {
  const run = createRun({ seed: 1n });
  expect(sceneOf({ ...run, showsAll: true })).toEqual(sceneOf(run));
  expect(sceneOf(run).world.rows.join('').replaceAll(' ', '').length).toBeLessThan(100);
});
