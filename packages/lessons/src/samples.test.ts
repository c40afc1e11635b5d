import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readLesson } from './class/lesson.js';
import { viewAsPupil, viewAsTeacher } from './class/views.js';
import { readHomework } from './homework/link.js';
import { addReceipts, reportReceipts } from './homework/pile.js';
import { stepsSchema } from './play/steps.js';
import { reportSteps } from './results/report.js';

// The first release with lessons wrote these samples. Every later one must open them, so they never change.
const sample = (name: string) =>
  readFileSync(new URL(`../samples/version-1.${name}`, import.meta.url), 'utf8');

it.each([
  [0, { kind: 'spell', voice: 'en-GB' }, { name: 'Zoë', right: 2 }, { misspelling: 'freind' }],
  [2, { kind: 'match', title: 'Animaux' }, { name: 'ليلى', right: 6 }, { mistakes: [[0, 3]] }],
])('the link on line %i opens, and its receipt is read', (line, activity, pupil, slip) => {
  const [code = '', receipt = ''] = sample('homework.txt').split('\n').slice(line);
  const read = readHomework(code);
  if ('fault' in read) throw new Error(read.fault);
  expect(read.activity).toMatchObject(activity);
  const added = addReceipts(read.activity, [], receipt);
  const [row] = reportReceipts(read.activity, 'receipts' in added ? added.receipts : []);
  expect(row).toMatchObject(pupil);
  expect(row!.words.filter((word) => word?.mark === 'missed')).toMatchObject([slip]);
});

it('a stored lesson keeps its results, and its pupil’s place', () => {
  const stored = JSON.parse(sample('lesson.json')) as { lesson: unknown; steps: unknown };
  const [lesson, steps] = [readLesson(stored.lesson)!, stepsSchema.parse(stored.steps)];
  const now = lesson.closesAt - 1;
  expect(viewAsPupil(lesson, lesson.pupils[0]!, steps, now)).toMatchObject({
    personalCode: 'W3XH9C',
    play: { step: 2, position: 2, task: { clue: 'for the reason' } },
  });
  const { pupils } = viewAsTeacher(lesson, () => reportSteps(lesson.activity, steps), now);
  expect(pupils.map(({ name, words }) => [name, words[0]?.misspelling])).toEqual([
    ['Ada', 'friendx'],
    ['Zoë', 'freind'],
  ]);
});
