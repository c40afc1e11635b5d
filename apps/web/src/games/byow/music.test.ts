import { LOOKS } from '@sprout-arcade/play/byow';
import { expect, it } from 'vitest';
import { musicAt, type Mood } from './music.js';

const CALM: Mood = { look: 'cellar', depth: 1, isHunted: false };
const pitchesOf = (mood: Mood) =>
  Array.from({ length: 128 }, (_, quaver) =>
    musicAt(quaver, mood).map(({ hertz }) => hertz),
  ).flat();

it('the tune opens on the fifth over the tonic, and each floor is a semitone lower', () => {
  expect(musicAt(0, CALM).map(({ hertz }) => Math.round(hertz))).toEqual([330, 110]);
  expect(musicAt(0, { ...CALM, depth: 2 }).map(({ hertz }) => Math.round(hertz))).toEqual([
    311, 104,
  ]);
});

it('each look has music of its own, which stays in hearing on every floor', () => {
  const pieces = LOOKS.map((look) =>
    [1, 5].flatMap((depth) => pitchesOf({ look, depth, isHunted: true })),
  );
  expect(new Set(pieces.map(String)).size).toBe(LOOKS.length);
  expect(pieces.flat().filter((hertz) => !(hertz > 50 && hertz < 1000))).toEqual([]);
});

it('a hunt adds notes', () => {
  expect(pitchesOf({ ...CALM, isHunted: true }).length).toBeGreaterThan(pitchesOf(CALM).length);
});
