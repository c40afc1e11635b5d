import { expect, it } from 'vitest';
import { SPELLINGS } from '../testing/pupils.js';
import { blankedClue } from './blank.js';
import { viewPlay } from './view.js';

it.each([
  ['friend', 'My friend is kind.', 'My _____ is kind.'],
  ['until', 'Until noon, and until one', '_____ noon, and _____ one'],
  ['don’t', "I don't like it", 'I _____ like it'],
  ['ice cream', 'An ice cream is not ice', 'An _____ is not ice'],
  ['école', 'Je vais à l’école.', 'Je vais à l’_____.'],
  ['כלב', 'יש לי כלב', 'יש לי _____'],
  ['朋友', '他是我的朋友。', '他是我的_____。'],
])('hides %s in "%s"', (word, clue, shown) => {
  expect(blankedClue({ word, clue })).toBe(shown);
});

it.each([
  ['at', 'That cat is fat'],
  ['bus', 'le bus'],
  ['taxi', 'taxi'],
  ['+', 'the sign for adding'],
  ['friend', ''],
])('leaves the clue of %s as "%s"', (word, clue) => {
  expect(blankedClue({ word, clue })).toBe(clue);
});

it('sends a pupil a sentence without its word, and gives it whole in their results', () => {
  const activity = { ...SPELLINGS, words: [{ word: 'friend', clue: 'My friend is kind.' }] };
  expect(JSON.stringify(viewPlay(activity, { seed: 1, steps: [] }))).not.toContain('friend');
  const steps = [{ word: 0, type: 'spell', text: 'friend' }] as const;
  expect(viewPlay(activity, { seed: 1, steps }).results).toMatchObject(activity.words);
});
