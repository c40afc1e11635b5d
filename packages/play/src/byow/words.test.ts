import {
  sceneOf,
  TILES,
  type CreatureKind,
  type State,
  type Thing,
} from '@sprout-arcade/byow-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arrangeByow, openByow, t } from '../testing/byow.js';
import { describeCell, describeKind, logOf, panelOf, promptOf, readingsOf } from './index.js';

const beside =
  (kind: CreatureKind, health = 24) =>
  (state: State) => {
    const { x, y } = state.heroes[0];
    return {
      creatures: [{ ...state.creatures[0]!, kind, x: x + 1, y, health: 9 }],
      party: { ...state.party, health },
    };
  };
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
  ['ns', /at least one digit/],
  ['n1x', /Only the digits/],
  ['n9223372036854775808', /The most is 9,223,372,036,854,775,807/],
  ['n1s', /^The last seed lies 5 floors down\..* Walk with W, A, S and D/],
  ['n1s:', /^Press Q/],
  [`n1s${'w'.repeat(12)}`, /wall/],
  ['n1sh', /^You are not hurt/],
  [`n1s${'w'.repeat(12)}`, /Open: down, right\./],
  [`n1s${'w'.repeat(12)}r`, /Open: up, right\./],
  ['n1s;', /^You\. The arrows move the cursor/],
  [`n1s;d${'s'.repeat(12)}`, /^Unexplored: 1 right, \d+ down\. You have not seen/],
  ['n1sb1b', /^Save to a slot\..* 1: Slot 1 \(World 1, floor 1, health 24\)\. 2: Slot 2 \(Empty/],
])('after "%s" the player hears %s', (keys, words) => {
  expect(openByow(keys).said()).toMatch(words);
});

test('two turns that are alike are not announced in the same words', () => {
  expect(openByow('n1s     ').said()).not.toBe(openByow('n1s    ').said());
});

test('a screen reader hears of a fight, and where the creature is as the keys now go', () => {
  expect(arrangeByow(beside('rat'), ' ').said()).toMatch(
    /The rat bites you for 2\. Health 22\. Rat: 1 right\./,
  );
  expect(arrangeByow(beside('rat'), 'r').said()).toMatch(/^East is up\. Rat: 1 up\./);
});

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

test('whatever is played, no text is a bare message key or has a gap in it', () => {
  const keys = fc.array(fc.constantFrom(...Array.from('wasdxxxxeefhuvcrzpijklb12345 '), 'Escape'), {
    size: 'medium',
  });
  const unfinished = /\{\{|undefined|\b[a-z]+\.[a-z]+/;
  fc.assert(
    fc.property(fc.nat(), keys, (seed, pressed) => {
      const { press, said, getState } = openByow(`n${seed}s`);
      for (const key of pressed) if (press(key)) expect(said()).not.toMatch(unfinished);
      expect(JSON.stringify(readingsOf(getState().shown!, t))).not.toMatch(unfinished);
    }),
    { numRuns: 15 },
  );
  for (const { kind } of Object.values(TILES))
    expect(JSON.stringify(describeKind(kind, t))).not.toMatch(unfinished);
});
