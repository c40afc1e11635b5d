import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { createRandom } from '@sprout-arcade/random';
import { sweep } from '@sprout-arcade/testing';
import { describe, expect, test } from 'vitest';
import { getWorldFromInput } from '../../input.js';
import { press } from '../../testing/expedition.js';
import { getRunFromInput } from '../input.js';
import { actionsOf, createRun, MOST_ACTIONS, perform, replayOf, type Run } from '../run.js';
import { dailySetup } from '../setup.js';
import { readLink, writeLink } from './link.js';
import { parseRun, stringifyRun } from './save.js';
import { summaryOf } from './summary.js';

function createTextStore() {
  let text: string | null = null;
  return {
    save: (run: Run) => void (text = stringifyRun(run)),
    load: () => (text === null ? null : (parseRun(text) as { value: Run }).value),
  };
}

const typed = (keys: string) => getRunFromInput(keys)!;
const valueOf = (reading: ReturnType<typeof parseRun>) => (reading as { value: Run }).value;
const PLAYED = typed('N7SKX1TXXXFX2PXXC');

describe('key strings', () => {
  test('any keys, cut anywhere by saves, give the same run', { timeout: 300_000 }, () => {
    const random = createRandom(1);
    for (let trial = 0; trial < sweep(15, 300); trial++) {
      const pick = (keys: string, length: number) =>
        Array.from({ length }, () => random.pick(Array.from(keys)));
      const keys = [...pick('GKH+YR1', 3), ...pick('WASDwasdXXXXXX.FEUVRZ123456789TTPCC?', 120)];
      const cut = keys.map((key) => (random.chance(0.05) ? `${key}:Q\n` : key)).join('');
      const store = createTextStore();
      const runs = `N${trial}S${cut}`
        .split('\n')
        .map((part, index) => getRunFromInput(index > 0 ? `L${part}` : part, store));
      // This compares large typed arrays many times as fast as `toEqual` does.
      deepStrictEqual(runs.at(-1), typed(`N${trial}S${keys.join('')}`));
    }
  });

  test('choose the hero, the level and the stakes, but only before the first action', () => {
    expect(typed('N1Sh++y').setup).toEqual({
      seed: '1',
      hero: 'hunter',
      level: 3,
      isRelaxed: true,
    });
    expect(typed('N1S.h++y').setup).toEqual({
      seed: '1',
      hero: 'gardener',
      level: 1,
      isRelaxed: false,
    });
  });

  test('play Expedition only by the option', () => {
    expect(getWorldFromInput('N1S', { mode: 'expedition' })).toHaveLength(60);
    expect(getWorldFromInput('N1S', { mode: 'classic' })).toEqual(getWorldFromInput('N1S'));
    expect(getWorldFromInput('L', { mode: 'expedition' })).toEqual([]);
    expect(() => getWorldFromInput('N1S', { mode: 'rogue' as never })).toThrow(
      /"classic" or "expedition"/,
    );
  });
});

describe('stakes', () => {
  test('a scored run allows neither undo nor revealing the map', () => {
    const { run, events } = press(PLAYED, 'uv');
    expect(run).toBe(PLAYED);
    expect(events).toEqual(Array(2).fill({ type: 'refused', reason: 'not-relaxed' }));
  });

  test('a relaxed run takes back one real move a press, as far as the start, and has no score', () => {
    const start = typed('N7SY');
    expect(press(start, 'wwwwwu').run.state.turn).toBe(press(start, 'wwwww').run.state.turn - 1);
    const { run } = press(start, `${'.'.repeat(300)}X1TXXV`);
    expect(press(run, 'u'.repeat(run.log.length)).run.state).toEqual(start.state);
    expect([run.showsAll, summaryOf(run).score]).toEqual([true, null]);
  });

  test('a full log takes nothing but giving up', () => {
    const full = { ...PLAYED, log: '.'.repeat(MOST_ACTIONS - 1) };
    expect(press(full, '.').events).toEqual([{ type: 'refused', reason: 'log-full' }]);
    expect(summaryOf(perform(full, { type: 'abandon' }).run).ending).toEqual({ kind: 'abandoned' });
  });
});

describe('saves and links', () => {
  const save = JSON.parse(stringifyRun(PLAYED)) as { moves: string };
  const altered = (changes: object) => parseRun(JSON.stringify({ ...save, ...changes }));

  test('a link replays the run, even with a full stop after it, and a replay leaves each beat unchanged', () => {
    expect(actionsOf(PLAYED).map(({ type }) => type)).toContain('throw');
    expect(writeLink(PLAYED)).toMatch(/^[\w.-]+\d$/);
    expect(readLink(`${writeLink(PLAYED)}).`)).toEqual({ value: PLAYED });
    const copies = Array.from(replayOf(PLAYED), ({ state }) => structuredClone(state));
    deepStrictEqual(
      [...replayOf(PLAYED)].map(({ state }) => state),
      copies,
    );
    expect(copies.at(-1)).toEqual(PLAYED.state);
  });

  test('a link that is cut short anywhere is damaged, and one from later rules is newer', () => {
    const code = writeLink(PLAYED);
    for (let end = 0; end < code.length; end++) {
      expect(readLink(code.slice(0, end))).toEqual({ fault: 'damaged' });
    }
    expect(readLink(`9${code}`)).toEqual({ fault: 'newer' });
  });

  test('a score or state written into a save counts for nothing', () => {
    const forged = valueOf(altered({ score: 99_999, state: { depth: 6 } }));
    expect(summaryOf(forged)).toEqual(summaryOf(PLAYED));
  });

  test.each([
    { seed: '8' },
    { hero: 'wizard' },
    { level: 9 },
    { showsAll: true },
    { aim: { slot: 5, at: { x: 1, y: 1 } } },
    { moves: save.moves.slice(0, -1) },
    { moves: 'H'.repeat(1_000_000) },
    { format: 'other' },
  ])('a save is damaged by change %#', (changes) => {
    expect(altered(changes)).toEqual({ fault: 'damaged' });
  });

  test('a later layout or later rules are newer', () => {
    expect([altered({ version: 2 }), altered({ rules: 2 })]).toEqual(
      Array(2).fill({ fault: 'newer' }),
    );
  });

  // If this fails, the rules have changed: raise RULES_VERSION, and keep these ones for runs made under them.
  test('the frozen save and link replay to their victory and its score', () => {
    const sample = (name: string) =>
      readFileSync(new URL(`../../../samples/version-1.${name}.txt`, import.meta.url), 'utf8');
    const summary = summaryOf(valueOf(parseRun(sample('expedition'))));
    expect(summaryOf(valueOf(readLink(sample('expedition-link'))))).toEqual(summary);
    const { ending, score, turns } = summary;
    expect({ ending, total: score!.total, turns }).toEqual({
      ending: { kind: 'won' },
      total: 3478,
      turns: 2015,
    });
  });
});

describe('setups', () => {
  test('a daily expedition depends on the date alone, and a run knows that it is one', () => {
    const days = ['2027-02-27', '2027-02-28', '2027-03-01'];
    expect(new Set(days.map((day) => dailySetup(day).hero)).size).toBe(3);
    const setup = dailySetup('2027-02-28');
    expect(setup.seed).toBe('20270228');
    expect(summaryOf(createRun(setup)).date).toBe('2027-02-28');
    expect(summaryOf(createRun({ ...setup, isRelaxed: true })).date).toBeNull();
  });

  test('a bad date, seed, hero or level is named', () => {
    expect(() => dailySetup('2027-02-30')).toThrow(/date must be/);
    expect(() => createRun({ seed: '-1' })).toThrow(/the seed/);
    expect(() => createRun({ seed: '1', hero: 'toString' as never })).toThrow(/hero must be/);
    expect(() => createRun({ seed: '1', level: 0 })).toThrow(/level must be/);
  });
});
