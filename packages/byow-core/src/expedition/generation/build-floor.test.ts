import { sweep } from '@sprout-arcade/testing';
import { expect, test } from 'vitest';
import { kindsOf } from '../../content/definition.js';
import { CREATURES } from '../../content/expedition/creatures.js';
import { LEVELS } from '../../content/expedition/floors.js';
import { PLACES } from '../../content/expedition/places.js';
import { stepFrom } from '../../map/direction.js';
import { cellOf, isOpen, OPEN } from '../../map/grid.js';
import { flood } from '../../map/search.js';
import { everyFloor, press } from '../../testing/expedition.js';
import { isGuardian } from '../bodies.js';
import { createRun } from '../run.js';
import { tipOf } from '../screen/tips.js';
import { viewOf } from '../screen/view.js';
import { CODES } from '../tiles.js';

const RUNS = Array.from({ length: sweep(25, 400) }, (_, seed) =>
  everyFloor({ seed: String(seed) }),
);
const FLOORS = RUNS.flat();

test('every floor can be finished, and all of it walked to, with a key outside each gate', () => {
  for (const { grid, ground, hero, things, setup, depth } of FLOORS) {
    const where = `seed ${setup.seed}, floor ${depth}`;
    const { marks } = flood(grid, hero);
    const reached = things.filter((thing) => marks[cellOf(grid, thing)]).map(({ kind }) => kind);
    expect(reached, where).toContain(depth < RUNS[0]!.length ? 'stairs' : 'lastSeed');
    expect(reached.includes('key'), where).toBe(ground.includes(CODES.gate));

    const cells = grid.cells.map((is, cell) => (ground[cell] === CODES.gate ? OPEN : is));
    const unlocked = flood({ ...grid, cells }, hero).marks;
    expect(
      cells.every((is, cell) => is !== OPEN || unlocked[cell]),
      where,
    ).toBe(true);
  }
});

test('no two things or bodies share a cell, and the hero arrives facing open ground, in safety', () => {
  for (const { grid, things, creatures, hero } of FLOORS) {
    const cells = [hero, ...things, ...creatures].map((each) => cellOf(grid, each));
    expect(new Set(cells).size).toBe(cells.length);
    expect(cells.every((cell) => grid.cells[cell] === OPEN)).toBe(true);
    expect(isOpen(grid, stepFrom(hero, hero.facing))).toBe(true);
    const { marks } = flood(grid, hero, { maxSteps: 4 });
    expect(creatures.filter((each) => marks[cellOf(grid, each)])).toEqual([]);
  }
});

test('each run has all three layouts, and one or two guardians that differ', () => {
  const counts = RUNS.map((floors) => {
    expect(new Set(floors.map(({ layout }) => layout)).size).toBe(3);
    const guardians = floors.flatMap(({ creatures }) => creatures.filter(isGuardian));
    expect(new Set(guardians.map(({ kind }) => kind)).size).toBe(guardians.length);
    return guardians.length;
  });
  expect(new Set(counts)).toEqual(new Set([1, 2]));
});

test('every creature and set piece turns up in some run', () => {
  const kinds = FLOORS.flatMap(({ creatures }) => creatures.map(({ kind }) => kind));
  expect(new Set([...kinds, 'wisp'])).toEqual(new Set(kindsOf(CREATURES)));
  const places = FLOORS.flatMap(({ things }) => things.flatMap(({ place }) => place ?? []));
  expect(new Set([...places, 'nursery'])).toEqual(new Set(kindsOf(PLACES)));
});

test('the hero does not change the floors, and a higher level adds creatures and health', () => {
  const last = (choices: object) => everyFloor({ seed: 5n, ...choices }).at(-1)!;
  expect(last({ hero: 'hunter' }).ground).toEqual(last({}).ground);
  const health = (level: number) =>
    everyFloor({ seed: 5n, level })
      .flatMap(({ creatures }) => creatures)
      .reduce((sum, creature) => sum + creature.health, 0);
  expect(health(LEVELS.length)).toBeGreaterThan(1.25 * health(1));
});

test('the first room hands the player a seed, with sleepers in range to try it on', () => {
  for (const seed of RUNS.keys()) {
    const start = createRun({ seed: String(seed), hero: 'knight' });
    const key = start.state.hero.facing === 'east' ? 'd' : 'a';
    const { run, events } = press(start, key.repeat(3));
    expect([tipOf(start), tipOf(run)]).toEqual(['move', 'throw']);
    expect(events.map(({ type }) => type)).toContain('packed');
    expect(viewOf(run).creatures.every(({ mood }) => mood === 'dozing')).toBe(true);
  }
});
