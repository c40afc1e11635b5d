import { expect, test } from 'vitest';
import { FIGURES } from '../../content/expedition/figures.js';
import { SEEDS } from '../../content/expedition/seeds.js';
import { playOn, stage } from '../../testing/expedition.js';
import { perform } from '../run.js';
import { previewOf } from '../screen/preview.js';
import { viewOf } from '../screen/view.js';

const dozing = { mood: 'dozing' } as const;

test('a flame flower burns the nine cells, lights a lamp, and its fire runs on over moss', () => {
  const { state, drawing } = playOn(['@...ro"""'], '1t', { seeds: ['flame'], ...dozing });
  expect(drawing).toEqual(['@..^^^^""']);
  expect(state.things.map(({ kind }) => kind)).toEqual(['lamp']);
});

test('a thorn hedge grows across the throw, and wider on moss', () => {
  const room = (middle: string) => ['....', '....', `@.${middle}.`, '....', '....'];
  const columnOf = (middle: string) =>
    playOn(room(middle), '1ddt', { seeds: ['thorn'] }).drawing.map((row) => row[2]);
  expect(columnOf('.').join('')).toBe('.&&&.');
  expect(columnOf('"').join('')).toBe('&&&&&');
});

test('thorns stop shots, and hurt and hold whoever pushes through', () => {
  expect(playOn(['@&.a'], '....').types).not.toContain('aimed');
  const { creature, drawing } = playOn(['@.&d'], '...');
  expect(drawing).toEqual(['@.d.']);
  expect(creature.maxHealth - creature.health).toBe(FIGURES.thornDamage);
});

test('a sleep puff leaves sleepers open to a sneak attack, and spores that a flame explodes', () => {
  const asleep = playOn(['@...s'], '1t', { seeds: ['puff', 'flame'] });
  const { traits, creatures } = viewOf(asleep.run);
  expect(creatures[0]!.blow).toBe(traits.strength * traits.sneak);
  const { events } = playOn(['@...K'], '1t2t', { seeds: ['puff', 'flame'] });
  expect(events).toContainEqual(expect.objectContaining({ who: 'briarKing', cause: 'blast' }));
});

test('a vine drags a creature to the hero, or into a pit, and on bare ground drags the hero', () => {
  expect(playOn(['@...a'], '1t', { seeds: ['vine'] }).drawing).toEqual(['@a...']);
  expect(playOn(['@.:.s'], '1t', { seeds: ['vine'] }).drawing).toEqual(['@.:..']);
  expect(playOn(['@::$'], '1dddt', { seeds: ['vine'] }).state).toMatchObject({ amber: 1 });
});

test('a dandelion blows creatures into walls, pits and traps, but cannot move a guardian', () => {
  const gust = (floor: string) => playOn([floor], '1t', { seeds: ['gust'] });
  const { creature } = gust('@.s.');
  expect(creature.maxHealth - creature.health).toBe(SEEDS.gust.damage! + FIGURES.collisionDamage);
  expect(gust('@.s.:').state.creatures).toEqual([]);
  expect(gust('@.s.×..').drawing).toEqual(['@...s..']);
  expect(gust('@.K.:').drawing).toEqual(['@.K.:']);
});

test('a dandelion carries fire', () => {
  expect(playOn(['@.^.....'], '1ddt', { seeds: ['gust'] }).drawing).toEqual(['@.....^.']);
});

test('a rain lily puts out fire, and harms only what is weak to water', () => {
  expect(playOn(['@...^^^'], '1dddddt', { seeds: ['dew'] }).drawing).toEqual(['@..~~~~']);
  expect(playOn(['@...s'], '1t', { seeds: ['dew'] }).types).not.toContain('hurt');
  expect(playOn(['@...l'], '1t', { seeds: ['dew'] }).types).toContain('hurt');
});

test('a storm thistle runs through water, to the hero too, and through creatures that touch', () => {
  const spark = { seeds: ['spark' as const], ...dozing };
  expect(playOn(['@.r~~r.r'], '1t', { ...spark, under: '~' }).drawing).toEqual(['@.~~~~.r']);
  expect(playOn(['@~r'], '1t', { ...spark, under: '~', underHero: '~' }).lost).toBe(
    SEEDS.spark.damage,
  );
  expect(playOn(['@...rrr.r'], '1t', spark).drawing).toEqual(['@.......r']);
});

test('a snowdrop freezes a whole pool with what is in it, and fire melts the ice', () => {
  const frozen = playOn(['@.~~~~~s'], '1dddt', { seeds: ['frost', 'flame'], under: '~' });
  expect(frozen.drawing).toEqual(['@._____s']);
  expect(frozen.creature.frozen).toBeGreaterThan(0);
  expect(playOn(['@.___'], '1dddt', { seeds: ['flame'] }).drawing).toEqual(['@.~~~']);
});

test('a sunflower leaves a lamp, gives oil, and burns a shade', () => {
  const { state, lost } = playOn(['@.'], '1t', { seeds: ['glow'], state: { oil: 1 } });
  expect([state.things[0]!.kind, state.oil, lost]).toEqual(['lamp', 1 + SEEDS.glow.oil!, 0]);
  const { creature } = playOn(['@...g'], '1t', { seeds: ['glow'] });
  expect(creature.maxHealth - creature.health).toBe(2 * SEEDS.glow.damage!);
});

test('meadow grass tangles creatures, and hides a hero who shutters the lantern', () => {
  expect(playOn(['@...r'], '1t.', { seeds: ['grass'] }).drawing).toEqual(['@.;;r']);
  expect(viewOf(playOn(['@..'], '1tf', { seeds: ['grass'] }).run).exposure).toBe('hidden');
});

test('a honey flower draws hunters away, off their guard, until it wilts', () => {
  const lured = playOn(['@.r...'], '1dddt..', { seeds: ['lure'] });
  expect(lured.drawing).toEqual(['@....r']);
  expect(viewOf(lured.run).creatures[0]!.isOffGuard).toBe(true);
  expect(playOn(['@.r...'], `1dddt${'.'.repeat(15)}`, { seeds: ['lure'] }).lost).toBeGreaterThan(0);
});

test('a honey flower’s preview names the creatures that it would draw', () => {
  const luredBy = (seed: 'lure' | 'dew') => {
    const { run } = playOn(['@.r...'], '1', { seeds: [seed] });
    return previewOf(run, { type: 'throw', ...run.aim! }).lured.map(({ who }) => who);
  };
  expect([luredBy('lure'), luredBy('dew')]).toEqual([['rat'], []]);
});

test('a heartleaf heals whoever it covers, and grows moss', () => {
  const { events } = playOn(['@s'], 'd1t', { seeds: ['mend'] });
  const healed = events.flatMap((event) => (event.type === 'healed' ? event.who : []));
  expect(healed).toEqual(['slug', 'hero']);
  expect(playOn(['@..'], '1t', { seeds: ['mend'] }).drawing).toEqual(['@".']);
});

test('a planted seed waits for a creature, lets the hero by, and blooms with more power', () => {
  expect(playOn(['@..'], '1dpdd', { seeds: ['spark'] }).drawing).toEqual(['.¥@']);
  const { events } = playOn(['@.T'], '1ap', { seeds: ['spark'] });
  const damage = SEEDS.spark.damage! * FIGURES.plantedPower;
  expect(events).toContainEqual(expect.objectContaining({ who: 'stump', damage }));
});

test('any bloom sets off the traps and planted seeds that it covers', () => {
  expect(playOn(['@...÷.'], '1ddddt', { seeds: ['mend'] }).types).toContain('sprung');
  const { types } = playOn(['@....'], '1ddp2dddt', { seeds: ['thorn', 'gust'] });
  expect(types.filter((type) => type === 'bloomed')).toHaveLength(2);
});

test.each([
  ['empty-slot', 'throw', 1, 2],
  ['out-of-range', 'throw', 0, 8],
  ['out-of-sight', 'throw', 0, 11],
  ['out-of-sight', 'throw', 0, -1],
  ['out-of-range', 'plant', 0, 4],
  ['cannot-plant', 'plant', 0, 2],
] as const)('a cast that is %s costs nothing', (reason, type, slot, x) => {
  const run = stage(['@~.....¤.#..'], { seeds: ['flame'] });
  const progress = perform(run, { type, slot, at: { x, y: 1 } });
  expect(progress.run).toBe(run);
  expect(progress.beats[0]!.events).toEqual([{ type: 'refused', reason }]);
});

test('a preview gives the cells, the spread of fire and the damage, and nothing that is hidden', () => {
  const cast = { type: 'throw', slot: 0, at: { x: 4, y: 1 } } as const;
  const preview = previewOf(stage(['@..s.""~"'], { seeds: ['flame'] }), {
    ...cast,
    at: { x: 5, y: 1 },
  });
  expect(preview.cells.map(({ x }) => x).sort()).toEqual([4, 5, 6]);
  expect(preview.spread).toEqual([{ x: 7, y: 1 }]);
  expect(preview.forecasts).toMatchObject([
    { who: 'slug', damage: SEEDS.flame.damage, isFatal: false },
  ]);

  const ambush = stage(['@..k÷'], { seeds: ['flame'], mood: 'idle', under: ';' });
  expect(previewOf(ambush, cast)).toEqual(previewOf(stage(['@..;.'], { seeds: ['flame'] }), cast));
});

test('a full pack leaves a seed lying, and a swap takes it', () => {
  const seeds = ['flame', 'thorn', 'puff', 'vine', 'gust', 'spark'] as const;
  expect(playOn(['@)'], 'd', { seeds: [...seeds] }).types).toContain('pack-full');
  const { state } = playOn(['@)'], 'd2e', { seeds: [...seeds] });
  expect(state.pack[1]).toEqual({ seed: 'dew', count: 1 });
  expect(state.things).toMatchObject([{ seed: 'thorn', x: 2 }]);
});

test('a preview may be aimed at the hero or a creature as they are, and not only at a bare cell', () => {
  const run = stage(['@÷.r'], { seeds: ['glow'] });
  const previewAt = (at: { x: number; y: number }) =>
    previewOf(run, { type: 'throw', slot: 0, at });
  expect(previewAt(run.state.hero)).toEqual(previewAt({ x: 1, y: 1 }));
});
