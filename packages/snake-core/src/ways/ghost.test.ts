import { expect, it } from 'vitest';
import { createAutopilot, Direction, simulate } from '../index.js';
import { playedMatch, setupOf } from '../testing/rounds.js';
import {
  createPlayback,
  gardenSetup,
  leadOver,
  plannerGhost,
  raceSetup,
  readLink,
  starsOf,
  startMatch,
  takeOver,
  writeLink,
  type Playback,
} from './index.js';

const board = { cols: 6, rows: 6 };

it.each(['standard', 'peaceful'] as const)(
  "the planner's ghost plays the planner's own %s game, at any move in any order",
  (way) => {
    const setup = setupOf(way, { board, seed: 3 });
    const { moves, steps } = simulate(createAutopilot('planner', board), { seed: 3, board });
    const game = createPlayback({ setup, moves: [moves] });
    const ghost = plannerGhost(setup)!;
    for (const move of [0, 30, 29, 4, 90, 60, -1, Infinity, steps - 1])
      expect(ghost.at(move)).toEqual(game.at(move));
  },
);

it("the planner's ghost clears a garden in par, and picks well in the orchard", () => {
  expect(starsOf(plannerGhost(gardenSetup('islands'))!.at(Infinity))).toBe(3);
  const end = plannerGhost(setupOf('orchard'))!.at(150);
  expect([end.status, end.steps]).toEqual(['playing', 150]);
  expect(end.snakes[0].scoreboard.score).toBeGreaterThan(45);
});

it('there is no race in a duel or without a seed, and no planner on a board with odd sides', () => {
  expect(raceSetup({ setup: setupOf('duel') })).toBeNull();
  expect(raceSetup({ setup: setupOf('standard', { seed: null, apples: [] }) })).toBeNull();
  expect(plannerGhost(setupOf('standard', { board: { cols: 5, rows: 5 } }))).toBeNull();
});

it("a race against a friend's link starts from the same apple, is scored, and shows the lead", () => {
  const friend = takeOver(playedMatch(setupOf('standard'), 40, 0).record(), 40);
  const { playback: ghost } = readLink(writeLink(friend.record())!) as { playback: Playback };
  const race = startMatch(raceSetup(ghost)!);
  expect([race.round().setup, race.round().apples]).toEqual([
    setupOf('standard'),
    ghost.at(0).apples,
  ]);

  const leads = Array.from({ length: 50 }, (_, move) =>
    leadOver(race.move(move % 2 ? Direction.LEFT : Direction.RIGHT), ghost),
  );
  const firstMeal = ghost.meals[0]!;
  expect(leads.slice(firstMeal - 2, firstMeal)).toEqual([0, -3]);
  expect(leads.at(-1)).toBe(-friend.round().snakes[0].scoreboard.score);
});
