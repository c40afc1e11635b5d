import { expect, it } from 'vitest';
import { makeActivity } from './activity.js';
import { makeList } from './list.js';
import { entries } from './testing/pupils.js';

const listOf = (text: string, title = '') => makeList({ title, words: entries(text) });
const matchOf = (text: string) => makeActivity({ kind: 'match', title: '', words: entries(text) });
const numbered = (count: number) => Array.from({ length: count }, (_, n) => `w${n}`).join(', ');

it('a list loses its blank rows, stray spaces, unseen characters and repeats', () => {
  const pasted = '\ufeff le\u00a0 chat =the\tcat, , cafe\u0301\u200e, CAFÉ, café=coffee';
  expect(listOf(pasted, ' Week\n3 ')).toEqual({
    list: { title: 'Week 3', words: entries('le chat=the cat, café, café=coffee') },
    repeats: entries('CAFÉ'),
  });
});

it.each([
  ['', { code: 'no-words' }],
  [numbered(101), { code: 'many-words', limit: 100 }],
  [`a, , ${'b'.repeat(41)}`, { code: 'long-word', index: 2, limit: 40 }],
  [`a=${'b'.repeat(201)}`, { code: 'long-clue', index: 0, limit: 200 }],
  ['a, =a clue', { code: 'blank-word', index: 1 }],
  ['a, --', { code: 'blank-word', index: 1 }],
])('a list past a limit is refused with the place and the limit: %#', (text, problem) => {
  expect(listOf(text)).toEqual({ problem });
});

it('a list at every limit is accepted', () => {
  const text = `${numbered(99)}, ${'b'.repeat(40)}=${'c'.repeat(200)}`;
  expect(listOf(text, 't'.repeat(80))).toMatchObject({ list: { words: { length: 100 } } });
  expect(listOf(text, 't'.repeat(81))).toEqual({ problem: { code: 'long-title', limit: 80 } });
});

it('Match it leaves out the words that have no clue, and says which', () => {
  expect(matchOf('a=1, b, c=3, d=4')).toEqual({
    activity: { kind: 'match', title: '', words: entries('a=1, c=3, d=4') },
    leftOut: entries('b'),
  });
});

it('Match it needs enough pairs that are unlike', () => {
  expect(matchOf('a=1, b=2, c')).toEqual({ problem: { code: 'few-pairs', limit: 3 } });
  expect(matchOf('3×4=twelve, 3 x 4=12, 3×3=9')).toHaveProperty('problem.code', 'alike-pairs');
  expect(matchOf('3×4=12, 2×6=12, 3×3=9')).toEqual({
    problem: { code: 'alike-pairs', word: '3×4' },
  });
});
