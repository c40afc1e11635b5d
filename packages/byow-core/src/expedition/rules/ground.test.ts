import { describe, expect, test } from 'vitest';
import { FIGURES } from '../../content/expedition/figures.js';
import { playOn, stage } from '../../testing/expedition.js';
import { viewOf } from '../screen/view.js';

const DARK = { state: { isLanternLit: false } };
const kindsSeen = (run: Parameters<typeof viewOf>[0]) =>
  viewOf(run).creatures.map(({ kind }) => kind);

describe('fire', () => {
  test('spreads a cell a turn over moss, boards and grass, leaves ash, and stops at water', () => {
    const floor = ['^"=;~"".@'];
    expect(playOn(floor, '.').drawing).toEqual(['^^=;~"".@']);
    expect(playOn(floor, '...').drawing).toEqual(['^^^^~"".@']);
    expect(playOn(floor, '.'.repeat(12)).drawing).toEqual(['.```~"".@']);
  });

  test('marks the cell that it will reach next', () => {
    expect(viewOf(stage(['^"".@'])).threats).toEqual([{ x: 2, y: 1 }]);
  });

  test('sets the hero burning, until water puts that out', () => {
    const { fireDamage, burnDamage, burnTurns } = FIGURES;
    expect(playOn(['@^..'], 'dd...').lost).toBe(fireDamage + burnDamage * burnTurns);
    expect(playOn(['@^~.'], 'dd...').lost).toBe(fireDamage);
  });

  test('is carried by whoever burns', () => {
    expect(playOn(['@^."'], 'ddda').drawing).toEqual(['.^@^']);
  });

  test('holds creatures back, but not a salamander', () => {
    expect(playOn(['@^d'], '..').drawing).toEqual(['@^d']);
    expect(playOn(['@^l'], '...').drawing[0]).toContain('l.');
  });

  test('burns down a door', () => {
    expect(playOn(['^+.@'], '.'.repeat(8)).drawing).toEqual(['.`.@']);
  });
});

describe('spores', () => {
  test('drift with the draught, and thin out', () => {
    expect(playOn(['@±..'], '...').drawing).toEqual(['@.±.']);
    expect(playOn(['@±..'], '......').drawing).toEqual(['@...']);
  });

  test('bring sleep on a second turn, which a step out avoids', () => {
    expect(playOn(['@±.'], 'da').types).not.toContain('helpless');
    expect(playOn(['@±.'], 'd.').state.turn).toBe(2 + FIGURES.longestHelpless);
  });

  test('burn all at once', () => {
    const { types, state } = playOn(['^±±±±.@'], '.');
    expect(types).toContain('exploded');
    expect([state.spores.size, state.fire.size]).toEqual([0, 5]);
  });
});

describe('sight and light', () => {
  test('a door blocks sight, except while someone stands in it', () => {
    const floor = ['@+...p'];
    const dozing = { mood: 'dozing' } as const;
    expect(kindsSeen(stage(floor, dozing))).toEqual([]);
    expect(kindsSeen(playOn(floor, 'd', dozing).run)).toEqual(['puffball']);
    expect(playOn(floor, 'da', dozing).drawing).toEqual(floor);
  });

  test('tall grass hides an unaware creature until it is close', () => {
    expect(kindsSeen(stage(['@...s'], { mood: 'dozing', under: ';' }))).toEqual([]);
    expect(kindsSeen(stage(['@.s'], { mood: 'dozing', under: ';' }))).toEqual(['slug']);
  });

  test('tall grass hides the hero only with the lantern shuttered', () => {
    expect(playOn(['@..r'], 'f.', { underHero: ';' }).types).toContain('lost-track');
    expect(playOn(['@..r'], '.', { underHero: ';' }).types).not.toContain('lost-track');
  });

  test('light gives the hero away, from the lantern or from a lamp', () => {
    const idle = { mood: 'idle' } as const;
    expect(playOn(['@.....p'], '.', idle).types).toContain('noticed');
    expect(playOn(['@.....p'], '.', { ...idle, ...DARK }).creature.mood).toBe('idle');
    expect(playOn(['¤@.....p'], '.', { ...idle, ...DARK }).creature.mood).toBe('hunting');
  });

  test('light softens bites', () => {
    expect(playOn(['@r'], '.', DARK).lost - playOn(['@r'], '.').lost).toBe(FIGURES.darkDamage);
  });

  test('the lantern burns oil, but not beside a lamp, and cannot be lit when it is empty', () => {
    expect(playOn(['@.'], '...').state.oil).toBe(FIGURES.maxOil - 3);
    expect(playOn(['@¤'], '...').state.oil).toBe(FIGURES.maxOil);
    expect(playOn(['@.'], 'ff').state).toMatchObject({
      turn: 0,
      oil: FIGURES.maxOil - FIGURES.lightingOil,
    });
    expect(playOn(['@.'], '..f', { state: { oil: 2 } }).events.slice(-2)).toEqual([
      { type: 'lantern', change: 'empty' },
      { type: 'refused', reason: 'no-oil' },
    ]);
  });
});

describe('traps', () => {
  test('are found by light from near by, or by waiting, and catch a hero who hurries in the dark', () => {
    expect(playOn(['@..×'], 'd').types).toContain('found');
    expect(playOn(['@...×'], '.').types).toContain('found');
    const hurried = playOn(['@..×'], 'ddd', DARK);
    expect(hurried.types).not.toContain('found');
    expect(hurried.lost).toBeGreaterThan(0);
  });

  test('catch what walks on them, and not what flies', () => {
    expect(playOn(['@.×r'], '.').drawing).toEqual(['@...']);
    expect(playOn(['@.×m'], '..').drawing).toEqual(['@m×.']);
  });
});

test('water halves the blows of whoever wades, hero or creature', () => {
  expect(playOn(['@s'], '.', { under: '~' }).lost).toBe(playOn(['@s'], '.').lost / 2);
  const blow = (underHero: string) => viewOf(stage(['@s'], { underHero })).creatures[0]!.blow;
  expect(blow('~')).toBe(blow('.') / 2);
});

test('a gate opens only to a key', () => {
  expect(playOn(['-@|.'], 'd').events).toEqual([{ type: 'refused', reason: 'locked' }]);
  expect(playOn(['-@|.'], 'adddd').drawing).toEqual(['..+@']);
});

test('dusk comes with a warning, and its wisps end a wait that would go on for ever', () => {
  const floor = [`@${'.'.repeat(20)}`];
  expect(playOn(floor, '.'.repeat(FIGURES.duskTurn)).lost).toBe(0);
  const { events, state } = playOn(floor, '.'.repeat(FIGURES.duskTurn + 200));
  expect(events.flatMap((event) => (event.type === 'dusk' ? event.stage : []))).toEqual([
    'near',
    'fallen',
  ]);
  expect(state.ending).toEqual({ kind: 'died', cause: 'wisp' });
});
