import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Activity } from '../activity.js';
import { reportSteps } from '../results/report.js';
import { entries, pupilAt, rightMove, SPELLINGS, wrongMove } from '../testing/pupils.js';
import { playAttempt } from './moves.js';
import { viewPlay, type PlayView, type SpellTask } from './view.js';

const spelling = (text: string, more: Partial<Activity> = {}): Activity => ({
  ...SPELLINGS,
  words: entries(text),
  ...more,
});

const taskOf = (view: PlayView | string) => (view as PlayView).task as SpellTask;

/** The latest row, with G for green, Y for yellow and B for blank. */
const colours = (view: PlayView | string) =>
  taskOf(view)
    .rows.at(-1)!
    .results.map((result) => 'GYB'.charAt(result))
    .join('');

describe('the order', () => {
  const twelve = spelling(Array.from('abcdefghijkl', (x) => `word${x}=clue ${x}`).join(', '));
  const orderFor = (seed: number) => {
    const seen: string[] = [];
    pupilAt(twelve, seed).finish((view) => {
      expect(view).toMatchObject({ position: seen.push(taskOf(view).clue), total: 12 });
      return undefined;
    });
    return seen;
  };

  it('gives each pupil every word once, in an order of their own', () => {
    const orders = Array.from({ length: 28 }, (_, seed) => orderFor(seed));
    for (const order of orders) expect(order.toSorted()).toEqual(twelve.words.map((w) => w.clue));
    expect(new Set(orders.map(String)).size).toBe(28);
  });

  it('brings the missed words round once more, and then ends', () => {
    const pupil = pupilAt(twelve);
    const again: string[] = [];
    pupil.finish((view) => {
      const { clue } = taskOf(view);
      if (view.isAgain) again.push(`${clue}, ${view.position} of ${view.total}`);
      return /[ab]$/.test(clue) && { type: 'show' };
    });
    expect(again.map((text) => text.slice(8))).toEqual(['1 of 2', '2 of 2']);
    expect(again.map((text) => text.slice(0, 6)).sort()).toEqual(['clue a', 'clue b']);
    expect(pupil.view()).toMatchObject({ isFinished: true, task: null, results: { length: 12 } });
    expect(pupil.spell('worda')).toBe('stale');
  });
});

it.each([
  ['friend', 'FREIND', 'GGYYGG'],
  ['until', 'untill', 'GGGGGB'],
  ['because', 'bcos', 'GYBY'],
  ['don’t', 'dont', 'GGGY'],
  ['élève', 'eleve', 'BGBGG'],
  ['שלום', 'שלם', 'GGY'],
])('%s typed as %s is reported, and coloured %s', (word, typed, expected) => {
  const activity = spelling(`${word}=clue`);
  const pupil = pupilAt(activity);
  expect(taskOf(pupil.view()).shape).toBeNull();
  const view = pupil.spell(typed);
  expect(colours(view)).toBe(expected);
  expect(taskOf(view).shape?.length).toBe(word.length);
  expect(pupil.spell(word)).toMatchObject({ ended: { word, isFound: true, isMissed: true } });
  expect(reportSteps(activity, pupil.play.steps)).toEqual([
    { mark: 'missed', tries: 2, isOver: true, misspelling: typed },
  ]);
});

it.each([
  ['Paris', ' paris ', {}],
  ['don’t', "DON'T", {}],
  ['café', 'cafe\u0301', {}],
  ['élève', 'eleve', { ignoreAccents: true }],
  ['56', '56', {}],
])('%s typed as "%s" is right', (word, typed, rules) => {
  expect(pupilAt(spelling(`${word}=clue`, { rules })).spell(typed)).toMatchObject({
    isFinished: true,
    results: [{ report: { mark: 'right' } }],
  });
});

it('a word is shown after six wrong attempts', () => {
  const activity = spelling('friend=a pal');
  const pupil = pupilAt(activity);
  for (let tries = 0; tries < 6; tries++) pupil.move(wrongMove(activity, pupil.view()));
  expect(pupil.view()).toMatchObject({
    ended: { word: 'friend', isFound: false, rows: { length: 6 } },
    isAgain: true,
    task: { rows: [], triesLeft: 6 },
  });
});

it('a blank, overlong or repeated attempt, or another word for the clue, costs nothing', () => {
  const pupil = pupilAt(spelling('grand=big, gros=Big'));
  const other = taskOf(pupil.view()).clue === 'big' ? 'gros' : 'grand';
  pupil.spell('gran');
  const refusals = [' \u200b', 'a'.repeat(81), 'GRAN', other].map(pupil.spell);
  expect(refusals).toEqual(['empty', 'too-long', 'repeated', 'another-word']);
  expect(pupil.move({ type: 'match', word: 0, clue: 0 })).toBe('invalid');
  expect(pupil.move({ type: 'unheard' })).toBe('invalid');
  expect(pupil.view().step).toBe(1);
});

it('a word with neither clue nor voice plays as Sproutle, and reports only its guesses', () => {
  const activity = spelling('o’clock');
  const pupil = pupilAt(activity);
  expect(taskOf(pupil.view())).toMatchObject({
    isGuessed: true,
    shape: { length: 6, marks: ['', "'", '', '', '', '', ''] },
  });
  expect(pupil.spell('clock')).toBe('wrong-length');
  expect(colours(pupil.spell('zzzzck'))).toBe('BBBBGG');
  expect(pupil.spell('oclock')).toMatchObject({ isFinished: true });
  expect(reportSteps(activity, pupil.play.steps)).toEqual([
    { mark: 'guessed', tries: 2, isOver: true },
  ]);
});

it('a word is sent for reading aloud, and plays as Sproutle on a device that has no voice', () => {
  const pupil = pupilAt(spelling('friend', { voice: 'en-GB' }));
  expect(taskOf(pupil.view())).toMatchObject({
    say: { text: 'friend', language: 'en-GB' },
    isGuessed: false,
  });
  expect(taskOf(pupil.move({ type: 'unheard' }))).toMatchObject({ say: null, isGuessed: true });
});

it('no view holds a word before its turn has ended', () => {
  fc.assert(
    fc.property(fc.nat(), fc.infiniteStream(fc.boolean()), (seed, isRight) => {
      const pupil = pupilAt(SPELLINGS, seed);
      const hidden = new Set(SPELLINGS.words.map(({ word }) => word));
      pupil.finish((view) => {
        hidden.delete(view.ended?.word ?? '');
        const sent = JSON.stringify([view, viewPlay(SPELLINGS, pupil.play, false)]);
        for (const word of hidden) expect(sent).not.toContain(word);
        return isRight.next().value ? undefined : wrongMove(SPELLINGS, view);
      });
    }),
    { numRuns: 30 },
  );
});

it('an attempt that is sent again gets its first reply, and any other at its step is stale', () => {
  const pupil = pupilAt(SPELLINGS);
  const [wrong, right] = [wrongMove, rightMove].map((make) => make(SPELLINGS, pupil.view()));
  pupil.move(wrong!);
  const first = pupil.play;
  pupil.finish();
  const attempt = (step: number, move = wrong!) =>
    playAttempt(SPELLINGS, pupil.play, { step, move });
  expect(attempt(0)).toEqual({ play: first, isNew: false });
  expect([attempt(0, right), attempt(99)]).toEqual([{ refusal: 'stale' }, { refusal: 'stale' }]);
});
