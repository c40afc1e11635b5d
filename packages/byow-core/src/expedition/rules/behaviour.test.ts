import { expect, test } from 'vitest';
import { kindsOf } from '../../content/definition.js';
import { CHARMS } from '../../content/expedition/charms.js';
import { CREATURES } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { playOn, stage } from '../../testing/expedition.js';
import { viewOf } from '../screen/view.js';

const wounds = ({ health, maxHealth }: { health: number; maxHealth: number }) => maxHealth - health;

test('a creature spends a turn noticing the hero, and calls its pack', () => {
  const { state, lost } = playOn(['@..r.r'], 'd', { mood: 'dozing' });
  expect([lost, ...state.creatures.map(({ mood }) => mood)]).toEqual([0, 'hunting', 'hunting']);
});

test('in the dark a dozing creature can be reached, and struck off its guard', () => {
  const { events } = playOn(['@..s'], 'fddd', { mood: 'dozing' });
  expect(events).toContainEqual(expect.objectContaining({ who: 'slug', isSneak: true }));
});

test('a pack goes round to surround the hero', () => {
  const { x, y } = stage(['....', '@rr.', '....']).state.hero;
  const { creatures } = playOn(['....', '@rr.', '....'], '....').state;
  expect(creatures.map((rat) => Math.abs(rat.x - x) + Math.abs(rat.y - y))).toEqual([1, 1]);
});

test('a shot is marked a turn ahead, can be dodged, and hits whoever is in the way', () => {
  const floor = ['.....', '@...a'];
  expect(viewOf(playOn(floor, '.').run).threats).toContainEqual({ x: 1, y: 1 });
  expect(playOn(floor, '..').lost).toBeGreaterThan(0);
  expect(playOn(floor, '.w').lost).toBe(0);
  expect(playOn(['@s..a'], '..').events).toContainEqual(
    expect.objectContaining({ who: 'slug', cause: 'slinger' }),
  );
});

test('a slinger backs away, but can be caught', () => {
  expect(playOn(['@.a.........'], 'd'.repeat(8)).state.creatures).toEqual([]);
});

test('a toad pulls the hero in, and a spider’s web holds', () => {
  expect(playOn(['@...t'], '..').drawing).toEqual(['...@t']);
  expect(playOn(['.@...x'], '..a').types).toContain('struggled');
});

test('a dodged beetle charges on, into a trap if there is one', () => {
  expect(playOn(['....', '@..b'], '.w').drawing).toEqual(['@...', 'b...']);
  expect(playOn(['....', '@×.b'], '.w').types).toContain('sprung');
});

test('a lurker springs without warning', () => {
  expect(playOn(['@..k'], 'd', { mood: 'idle', under: ';' }).lost).toBeGreaterThan(0);
});

test('an eel never leaves the water', () => {
  expect(playOn(['@....~e'], '.....', { under: '~' }).drawing).toEqual(['@....e~']);
});

test('a moth drinks oil, and loses the hero in the dark, where a wolf does not', () => {
  expect(playOn(['@m'], '.').state.oil).toBe(FIGURES.maxOil - CREATURES.moth.drains! - 1);
  expect(playOn(['@m'], 'f.').lost).toBe(0);
  expect(playOn(['@+..d'], 'f.....', { underHero: ';' }).lost).toBeGreaterThan(0);
});

test('a snuffer puts out lamps and the lantern', () => {
  const { state, drawing } = playOn(['¤@n'], '.');
  expect([drawing[0], state.isLanternLit]).toEqual(['o@n', false]);
});

test('a shade keeps out of a lamp’s light, and is armoured in the dark', () => {
  expect(playOn(['¤@.......g'], '......').drawing).toEqual(['¤@...g....']);
  const blow = (keys: string) => viewOf(playOn(['@g'], keys).run).creatures[0]!.blow;
  expect(blow('f')).toBeLessThan(blow(''));
});

test('a magpie steals a seed, and drops it when it is defeated', () => {
  expect(playOn(['@v'], '.', { seeds: ['vine'] }).state.pack[0]).toBeNull();
  expect(playOn(['@v'], '.dddd', { seeds: ['vine'] }).state.pack[0]).toEqual({
    seed: 'vine',
    count: 1,
  });
});

test('a healer undoes the hero’s blow, and a stump regrows', () => {
  expect(wounds(playOn(['@s.h'], 'd').creature)).toBe(0);
  expect(wounds(playOn(['@T'], 'd.').creature)).toBeLessThan(wounds(playOn(['@T'], 'd').creature));
});

test('a blow splits a jelly, and a seed does not', () => {
  expect(playOn(['@j.'], 'd').state.creatures).toHaveLength(2);
  expect(playOn(['@..j.'], '1t', { seeds: ['flame'] }).state.creatures).toHaveLength(1);
});

test('a nest sends wasps, which are worth nothing', () => {
  const { state, types } = playOn(['@...N'], '...d');
  expect(types).toEqual(expect.arrayContaining(['summoned', 'defeated']));
  expect(state.tally.points).toBe(0);
});

test('a slug trails moss, and a puffball bursts into spores', () => {
  expect(playOn(['@..s'], '....').drawing).toEqual(['@s""']);
  expect(playOn(['@p.'], 'ddd').state.spores.size).toBeGreaterThan(0);
});

test('the last seed is won only once its guardian has fallen', () => {
  const guarded = playOn(['@*#K'], 'd');
  expect(guarded.state.ending).toBeNull();
  expect(guarded.events).toContainEqual({ type: 'refused', reason: 'guarded' });
  expect(playOn(['@*#r'], 'd').state.ending).toEqual({ kind: 'won' });
});

test('a shrine offers three charms that the hero lacks, gives one, and may be declined', () => {
  const [held, ...others] = kindsOf(CHARMS);
  expect(viewOf(playOn(['@¶'], 'd', { charm: held }).run).offer).toEqual(others.slice(0, 3));
  expect(playOn(['@¶'], 'd88', { charm: held }).state.charms).toEqual([held, others[1]]);
  expect(playOn(['@¶'], 'da7').state.charms).toEqual([]);
});

test('charms change the rules that they name', () => {
  expect(playOn(['@s'], '.', { charm: 'barkSkin' }).lost).toBe(playOn(['@s'], '.').lost - 1);
  expect(playOn(['@^'], 'd.', { charm: 'emberHeart' }).lost).toBe(0);
  expect(playOn(['@^'], 'd', { charm: 'otterPelt' }).lost).toBe(2 * FIGURES.fireDamage);
  expect(playOn(['@s:'], 'd', { charm: 'ramHorn' }).state.creatures).toEqual([]);
  expect(playOn(['@×'], 'd', { charm: 'featherBoots' }).lost).toBe(0);
  expect(playOn(['@±'], 'd..', { charm: 'sporeMask' }).types).not.toContain('helpless');
  expect(wounds(playOn(['@r'], '.', { charm: 'brambleCoat' }).creature)).toBeGreaterThan(0);
  expect(playOn(['@r'], 'dd', { charm: 'leechRoot' }).types).toContain('healed');
});
