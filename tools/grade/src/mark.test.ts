import { expect, it } from 'vitest';
import { markSheet, type TestResult } from './mark.js';
import { formatSheets } from './print.js';
import { line, testsIn, type Sheet } from './sheet.js';

const core = testsIn('core');
const sheet: Sheet = {
  title: 'Game',
  core: 'core',
  styleFactor: 0.9,
  lines: [
    line('Apple', 30, core('apple', 2)),
    line('Score', 60, core('score')),
    { title: 'Style', points: 10, by: 'style' },
    { title: 'Demo', points: 50, by: 'person' },
  ],
};
const passed = (name: string) => ({ name, status: 'passed' });
const others = [passed('apple > is red'), passed('score > adds up')];

const mark = (tests: TestResult[], tidy = ['core']) =>
  markSheet(sheet, { tests: new Map([['core', tests]]), tidy: new Set(tidy) });

it('gives full marks for passing tests, leaving out what only a person can mark', () => {
  const marked = mark([...others, passed('apple > ages')]);
  expect(marked).toMatchObject({ score: 100, outOf: 100 });
  expect(formatSheets([marked])).toMatch(
    /30\/30 {2}Apple\n +core\/apple\n +✓ is red\n +✓ ages\n[^]*not marked {2}Demo/,
  );
});

it.each(['failed', 'skipped', 'todo'])(
  'loses the line of a test that is %s, and no other',
  (status) => {
    expect(
      mark([...others, { name: 'apple > ages', status }]).lines.map(({ earned }) => earned),
    ).toEqual([0, 60, 10, null]);
  },
);

it('loses the line of a test that is missing', () => {
  expect(mark(others).score).toBe(70);
  expect(formatSheets([mark(others)])).toContain('✗ missing: core/apple (found 1 of 2)');
  expect(mark([]).score).toBe(10);
});

it('takes a style warning off its line and off the total', () => {
  expect(mark([...others, passed('apple > ages')], []).score).toBe(81);
});

it('ends with each total, and what was lost', () => {
  expect(
    formatSheets([mark(others, [])])
      .split('\n')
      .slice(-4),
  ).toEqual(['Game: 54/100', '  ✗ Apple', '  ✗ Style', '  ✗ Style (× 0.9)']);
});
