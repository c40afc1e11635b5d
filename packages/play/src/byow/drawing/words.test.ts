import { sceneOf, type Creature, type State, type Thing } from '@sprout-arcade/byow-core';
import { expect, test } from 'vitest';
import { arrangeByow, beside, t } from '../../testing/byow.js';
import { describeCell, logOf, panelOf, promptOf } from '../index.js';

const underfoot = (thing: object) => (state: State) => ({
  things: [{ ...state.heroes[0], ...thing } as unknown as Thing],
  party: { ...state.party, coins: 12 },
});
const shrine = underfoot({
  kind: 'shrine',
  candles: [false, false, true, true, true],
  touches: 2,
  blessings: ['vigour', 'fortune'],
});
const trader = underfoot({ kind: 'trader', sold: [] });

test.each([
  ['stairs', underfoot({ kind: 'stairs' }), '', /Press E to go down/, 'E'],
  ['a creature', beside('rat'), '', /walk into it/, null],
  ['a wound-up blow', beside('beetle'), ' ', /Step off/, null],
  ['low health', beside('rat', 5), '', /Press H/, 'H'],
  ['a quiet floor', () => ({}), '    ', /Press X/, 'X'],
])('the prompt teaches what to do about %s', (_, arrange, keys, text, key) => {
  const prompt = promptOf(arrangeByow(arrange, keys).getState(), t);
  expect([prompt.text, prompt.key]).toEqual([expect.stringMatching(text), key]);
});

test('the log tells old news from fresh, and a repeated refusal does not flood it', () => {
  const lines = logOf(arrangeByow(beside('slug'), 'dxxx').getState(), t);
  expect(lines.slice(-2)).toMatchObject([
    { text: 'The slug rasps you for 4.', tone: 'bad', isFresh: false },
    { text: 'You cannot explore with a creature in sight.', isFresh: true },
  ]);
});

test('a shrine shows its candles, then its blessings, then the map again', () => {
  const panelAfter = (keys: string) => panelOf(arrangeByow(shrine, keys).getState(), t);
  expect(panelAfter('e')).toMatchObject({
    candles: [false, false, true, true, true],
    body: [expect.any(String), '2 touches are left.'],
  });
  expect(panelAfter('e1')?.items[0]).toMatchObject({
    label: 'Vigour',
    detail: '8 more health, for good',
  });
  expect(panelAfter('e12')).toBeNull();
});

test('the trader shows prices, and what cannot be had', () => {
  const { items } = panelOf(arrangeByow(trader, 'e4').getState(), t)!;
  expect(items.map(({ label, isDisabled }) => [label, isDisabled])).toEqual([
    ['Tonic, 12 coins', true],
    ['Whetstone, 27 coins', true],
    ['Bark armour, 30 coins', true],
    ['Map, sold', true],
    ['Leave', false],
  ]);
});

test('death offers a new world, or the last move back', () => {
  const after = (keys: string) => arrangeByow(beside('rat', 1), keys).getState();
  expect(panelOf(after(' '), t)?.items.map(({ key }) => key)).toEqual(['N', 'U', 'Enter']);
  expect(panelOf(after(' '), t)?.news).toContain('The rat bites you for 2.');
  expect([after(' n').session.screen, panelOf(after(' u'), t)]).toEqual(['seed', null]);
});

test('a creature that is pointed at shows its health and its bite', () => {
  const { cells } = sceneOf(arrangeByow(beside('slug')).game().state);
  expect(
    describeCell(
      cells.find(({ creature }) => creature)!,
      t,
    ),
  ).toEqual({
    name: 'Slug (9/11, hits for 4)',
    detail: 'Acts every other turn.',
  });
  expect(describeCell(cells[0]!, t).name).toBe('Unexplored');
});

test.each([
  ['a rat', { kind: 'rat' }, false, true],
  ['a resting slug', { kind: 'slug', rest: 1 }, false, true],
  ['a magpie that hunts', { kind: 'magpie' }, false, true],
  ['a shade in the dark', { kind: 'shade' }, false, true],
  ['a magpie that flees', { kind: 'magpie', mood: 'fleeing' }, false, false],
  ['a shade by a lit lamp', { kind: 'shade' }, true, false],
  ['a beetle, which would charge', { kind: 'beetle' }, false, false],
])('two steps from %s, the prompt says to wait only if it will come', (_, foe, isLit, comes) => {
  const { getState } = arrangeByow(({ heroes: [{ x, y }], creatures }) => ({
    creatures: [{ ...creatures[0]!, x: x + 2, y, health: 3, ...foe } as Creature],
    things: isLit ? [{ kind: 'lamp', hue: 'rose', x, y }] : [],
  }));
  expect(promptOf(getState(), t).key === ' ').toBe(comes);
});
