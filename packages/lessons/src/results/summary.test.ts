import { expect, it } from 'vitest';
import type { Activity } from '../activity.js';
import type { Step } from '../play/steps.js';
import { ANIMALS, entries, playWith, SPELLINGS } from '../testing/pupils.js';
import { reportSteps, tally } from './report.js';
import { missedList, summarise } from './summary.js';
import { resultsTable } from './table.js';

function rowOf(activity: Activity, name: string, steps: readonly Step[]) {
  const words = reportSteps(activity, steps);
  return { id: name, name, personalCode: null, isSelfReported: false, words, ...tally(words) };
}

const spelt = (name: string, slips: Record<string, string>) =>
  rowOf(SPELLINGS, name, playWith(SPELLINGS, slips).steps);

const CLASS = [
  spelt('Ada', {}),
  spelt('Bo', { 'a pal': 'frend', 'up to the time': 'untill' }),
  spelt('Cy', { 'up to the time': 'UNTILL' }),
  rowOf(SPELLINGS, 'Di', [{ word: 1, type: 'spell', text: 'untl' }]),
];

const LABELS = {
  ...{ name: 'Name', right: 'Right', missed: 'Missed', attempts: 'Attempts' },
  ...{ finished: 'Finished', selfReported: 'Self-reported', yes: 'yes', no: 'no' },
  guesses: (count: number) => `${count} guesses`,
};

it('a summary has the hardest words, the commonest misspellings and who has not finished', () => {
  const summary = summarise(SPELLINGS, CLASS);
  expect(summary).toMatchObject({
    hardest: [
      { word: 'until', missed: 3, tried: 4 },
      { word: 'friend', missed: 1, tried: 3 },
    ],
    misspellings: [
      { word: 'until', text: 'untill', count: 2 },
      { word: 'friend', text: 'frend', count: 1 },
      { word: 'until', text: 'untl', count: 1 },
    ],
    mistakenMatches: [],
    unfinished: [{ name: 'Di' }],
  });
  expect(missedList(summary, 'Again')).toEqual({
    title: 'Again',
    words: entries('until=up to the time, friend=a pal'),
  });
});

it('the table has a row for each pupil and a column for each word', () => {
  expect(resultsTable(SPELLINGS, CLASS, LABELS).map((row) => row.join('|'))).toEqual([
    'Name|Right|Missed|Attempts|Finished|Self-reported|friend|until|because',
    'Ada|3|0|3|yes|no|✓|✓|✓',
    'Bo|1|2|7|yes|no|✗ frend|✗ untill|✓',
    'Cy|2|1|5|yes|no|✓|✗ UNTILL|✓',
    'Di|0|1|1|no|no||✗ untl|',
  ]);
});

it('a mistaken match counts once for each pupil who made it', () => {
  const slip = (word: number): Step[] => [
    { word, type: 'match', match: [0, 1] },
    { word, type: 'match', match: [word, word] },
  ];
  const pupils = [rowOf(ANIMALS, 'Ada', [...slip(0), ...slip(1)]), rowOf(ANIMALS, 'Bo', slip(0))];
  expect(summarise(ANIMALS, pupils).mistakenMatches).toEqual([
    { word: 'chien', clue: 'cat', count: 2 },
  ]);
  expect(resultsTable(ANIMALS, pupils, LABELS)[2]).toContain('✗ chien ≠ cat');
});
