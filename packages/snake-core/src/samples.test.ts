import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseReplay, type Timeline } from './index.js';

// The first release wrote this sample. Every later one must open it, so it never changes.
const text = readFileSync(new URL('../samples/version-1.replay.json', import.meta.url), 'utf8');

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
