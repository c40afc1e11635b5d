import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseReplay, type Timeline } from './index.js';
import { readLink, readReplay, starsOf, type RecordReading } from './ways/index.js';

const sample = (name: string) =>
  readFileSync(new URL(`../samples/${name}`, import.meta.url), 'utf8');

// The first release wrote this sample. Every later one must open it, so it never changes.
const text = sample('version-1.replay.json');

it('plays a replay of version 1 to the same win and score', () => {
  const { timeline } = parseReplay(text) as { timeline: Timeline };
  expect(timeline.at(0)).toMatchObject({ board: { cols: 6, rows: 6 }, apple: { x: 1, y: 3 } });
  expect(timeline.meals).toHaveLength(35);
  expect(timeline.at(Infinity)).toMatchObject({
    status: 'won',
    steps: 247,
    scoreboard: { score: 101 },
  });
});

function summary(reading: RecordReading) {
  if (!reading.ok) return reading.problem;
  const end = reading.playback.at(Infinity);
  return [end.setup.way, reading.verdict, end.status, end.steps, reading.score, starsOf(end)];
}

const STANDARD = ['standard', 'verified', 'playing', 2000, 205, 0];
const OTHER_WAYS = [
  ['orchard', 'verified', 'time-up', 500, 168, 0],
  ['peaceful', 'verified', 'won', 320, 96, 0],
  ['duel', 'verified', 'crashed', 318, 66, 0],
];
const lines = (name: string) => sample(name).trim().split('\n');

it('opens a replay of version 1 as unverified, unless it has a seed', () => {
  expect(summary(readReplay(text))).toEqual(['standard', 'no-seed', 'won', 247, 101, 0]);
  expect(summary(readReplay(sample('version-1.seeded.replay.json')))).toEqual(STANDARD);
});

it('plays a replay of version 2 of each way to the same end and score', () => {
  const summaries = lines('version-2.replays.txt').map(readReplay).map(summary);
  expect(summaries).toEqual([['garden', 'verified', 'won', 96, 18, 3], ...OTHER_WAYS]);
});

it('plays links of version 1 to the same ends, and to three stars in every garden', () => {
  const summaries = lines('version-1.links.txt').map(readLink).map(summary);
  expect(summaries.slice(0, 4)).toEqual([STANDARD, ...OTHER_WAYS]);
  const cleared = [
    'garden',
    'verified',
    'won',
    expect.any(Number),
    expect.any(Number),
    3,
  ] as unknown[];
  expect(summaries.slice(4)).toEqual(Array(24).fill(cleared));
});
