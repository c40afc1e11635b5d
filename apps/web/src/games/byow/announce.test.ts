import { TILES } from '@sprout-arcade/byow-core';
import { describeKind, statsOf, type ByowController } from '@sprout-arcade/play/byow';
import { arrangeByow, beside, createTestHost, openByow, t } from '@sprout-arcade/play/byow/testing';
import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { announce } from './announce.js';

const said = ({ getState }: Pick<ByowController, 'getState'>) => announce(getState(), t);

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
  expect(said(openByow(keys))).toMatch(words);
});

test('two turns that are alike are not announced in the same words', () => {
  expect(said(openByow('n1s     '))).not.toBe(said(openByow('n1s    ')));
});

test('a screen reader hears of a fight, and where the creature is as the keys now go', () => {
  expect(said(arrangeByow(beside('rat'), ' '))).toMatch(
    /The rat bites you for 2\. Health 22\. Rat: 1 right\./,
  );
  expect(said(arrangeByow(beside('rat'), 'r'))).toMatch(/^East is up\. Rat: 1 up\./);
});

test('a screen reader hears of a save that cannot be read, and of one that cannot be made', () => {
  const host = createTestHost();
  host.storage.write('byow-save.txt', 'junk');
  expect(said(openByow('', host))).toContain('Cannot be read');
  const write = () => {
    throw new Error('full');
  };
  const full = createTestHost({ ...createTestHost().storage, write });
  expect(said(openByow('n2s:q', full))).toContain('could not be saved');
});

test('whatever is played, no text is a bare message key or has a gap in it', () => {
  const keys = fc.array(fc.constantFrom(...Array.from('wasdxxxxeefhuvcrzpijklb12345 '), 'Escape'), {
    size: 'medium',
  });
  const unfinished = /\{\{|undefined|\b[a-z]+\.[a-z]+/;
  fc.assert(
    fc.property(fc.nat(), keys, (seed, pressed) => {
      const { press, getState } = openByow(`n${seed}s`);
      for (const key of pressed) if (press(key)) expect(said({ getState })).not.toMatch(unfinished);
      expect(JSON.stringify(statsOf(getState().shown!, t))).not.toMatch(unfinished);
    }),
    { numRuns: sweep(3, 15) },
  );
  for (const { kind } of Object.values(TILES))
    expect(JSON.stringify(describeKind(kind, t))).not.toMatch(unfinished);
});
