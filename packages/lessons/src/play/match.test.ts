import fc from 'fast-check';
import { expect, it } from 'vitest';
import { makeActivity, type Activity } from '../activity.js';
import { reportSteps } from '../results/report.js';
import { ANIMALS, entries, pupilAt, wrongMove } from '../testing/pupils.js';
import type { MatchTask } from './view.js';

/** Plays every deal, and checks that a pupil who knows the list can see just one match on it. */
function checkDeals(activity: Activity, seed: number) {
  const goTogether = (first: string, second: string) =>
    first === second ||
    activity.words.some(({ word, clue }) =>
      [`${word} ${clue}`, `${clue} ${word}`].includes(`${first} ${second}`),
    );
  const pupil = pupilAt(activity, seed);
  const found: string[] = [];
  for (let view = pupil.view(); view.task; view = pupil.view()) {
    const { words, clues } = view.task as MatchTask;
    const matches = words.flatMap((first, word) =>
      clues.flatMap((second, clue) => (goTogether(first, second) ? { word, clue } : [])),
    );
    expect(matches).toHaveLength(1);
    for (const card of [words, clues]) {
      expect(new Set(card).size).toBe(card.length);
      expect(card.length).toBeGreaterThan(1);
    }
    pupil.move({ type: 'match', ...matches[0]! });
    const { word, clue, isMissed } = pupil.view().ended!;
    expect(isMissed).toBe(false);
    found.push(`${word}=${clue}`);
  }
  expect(found.sort()).toEqual(activity.words.map(({ word, clue }) => `${word}=${clue}`).sort());
}

it.each([
  ['translations', ANIMALS.words],
  ['products', entries('3×4=12, 2×6=12, 4×3=12, 3×3=9, 2×8=16, 4×4=16, 7×8=56')],
  ['number bonds', entries('1=9, 9=1, 2=8, 8=2, 3=7, 7=3, 5=5')],
  ['synonyms', entries('big=grand, big=gros, fat=gros, tall=grand, cat=chat, dog=chien')],
  ['genders', entries('Hund=der, Mann=der, Katze=die, Frau=die, Kind=das, Haus=das')],
])('with %s, every pair comes up, and two cards have exactly one match', (_name, words) => {
  const activity = { ...ANIMALS, words };
  expect(makeActivity(activity)).toEqual({ activity, leftOut: [] });
  for (let seed = 0; seed < 10; seed++) checkDeals(activity, seed);
});

it('so it is with any list that is accepted, however many of its sides are alike', () => {
  const side = fc.nat(24).map(String);
  const words = fc.array(fc.record({ word: side, clue: side }), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(words, fc.nat(), (words, seed) => {
      const made = makeActivity({ ...ANIMALS, words });
      fc.pre('activity' in made);
      checkDeals(made.activity, seed);
    }),
  );
});

it('one card has four words and the other four clues, and the match is anywhere on them', () => {
  const tasks = Array.from({ length: 100 }, (_, seed) => pupilAt(ANIMALS, seed).view().task);
  const places = (tasks as MatchTask[]).map(({ words, clues }) => {
    expect([words.length, clues.length]).toEqual([4, 4]);
    const pair = ANIMALS.words.find((one) => words.includes(one.word) && clues.includes(one.clue))!;
    return `${words.indexOf(pair.word)} ${clues.indexOf(pair.clue)}`;
  });
  expect(new Set(places).size).toBe(16);
});

it('mistaken matches are recorded, and after three the pair is shown', () => {
  const pupil = pupilAt(ANIMALS);
  const { words, clues } = pupil.view().task as MatchTask;
  const made = Array.from({ length: 3 }, () => {
    const move = wrongMove(ANIMALS, pupil.view());
    pupil.move(move);
    if (!pupil.view().ended) expect(pupil.move(move)).toBe('repeated');
    return move.type === 'match' && [words[move.word], clues[move.clue]];
  });
  expect(pupil.view()).toMatchObject({ position: 2, ended: { isFound: false } });
  const { mistakes } = reportSteps(ANIMALS, pupil.play.steps).find(Boolean)!;
  const named = mistakes!.map(([w, c]) => [ANIMALS.words[w]!.word, ANIMALS.words[c]!.clue]);
  expect(named).toEqual(made);
  expect(pupil.move({ type: 'match', word: 4, clue: 0 })).toBe('invalid');
});
