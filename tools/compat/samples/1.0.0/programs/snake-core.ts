import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  APPLE_COLOURS,
  APPLE_POINTS,
  appleColour,
  AUTOPILOT_NAMES,
  createAutopilot,
  createGame,
  createNavigator,
  createTimeline,
  Direction,
  EDGES,
  MOVES_PER_COLOUR,
  neighbour,
  parseReplay,
  REPLAY_LIMITS,
  seededApples,
  simulate,
  STANDARD_BOARD,
  startRecording,
  steer,
  step,
  stringifyReplay,
  viewOf,
  type PlaceApple,
} from '@sprout-arcade/snake-core';
import { match } from '../support/match.js';

const BOARD = { cols: 4, rows: 4 };

await test('the rules keep their figures', () => {
  match(Direction, { LEFT: 0, UP: 1, RIGHT: 2, DOWN: 3 });
  match(STANDARD_BOARD, { cols: 16, rows: 15 });
  assert.deepEqual(EDGES, ['walls', 'wrap']);
  assert.deepEqual(
    APPLE_COLOURS.map((colour) => APPLE_POINTS[colour]),
    [3, 2, 1],
  );
  assert.equal(appleColour({ lifeTime: MOVES_PER_COLOUR + 1 }), 'orange');
  match(REPLAY_LIMITS, { characters: Number, side: Number, moves: Number });
});

await test('a snake eats the apples that a program places', () => {
  const ahead: PlaceApple = (_board, [head]) => neighbour(head, Direction.LEFT);
  const game = step(createGame(STANDARD_BOARD, ahead, 'wrap'), Direction.LEFT, ahead);
  match(game, {
    status: 'playing',
    edges: 'wrap',
    steps: 1,
    scoreboard: { score: 3, red: 1, orange: 0, yellow: 0 },
  });
  assert.equal(steer(game, Direction.RIGHT), Direction.LEFT);
  match(viewOf(game), {
    body: [
      { x: 6, y: 7 },
      { x: 7, y: 7 },
    ],
    direction: 0,
    apple: { lifeTime: 0 },
  });
  match(seededApples(1n)(STANDARD_BOARD, game.body), { x: 4, y: 8 });
});

await test('every autopilot wins, and a program’s own is refereed', () => {
  assert.deepEqual(AUTOPILOT_NAMES, ['cycle', 'shortcut', 'planner']);
  const view = viewOf(createGame(BOARD, seededApples(1)));
  for (const name of AUTOPILOT_NAMES) {
    match(simulate(createAutopilot(name, BOARD), { seed: 1n, board: BOARD }), {
      won: true,
      ending: 'won',
      moves: String,
    });
    assert.ok(createNavigator(name, BOARD)(view).route.length > 0);
  }
  match(
    simulate(() => Direction.UP, { seed: 1 }),
    { seed: 1, won: false, ending: 'hit-wall' },
  );
  match(
    simulate(() => Direction.UP, { seed: 1, maxSteps: 2 }),
    { ending: 'stopped', steps: 2 },
  );
});

await test('a recording is written, read and replayed', () => {
  const recording = startRecording(BOARD, 1n, 'wrap');
  const moved = recording.move(Direction.UP);
  const reading = parseReplay(stringifyReplay(recording.replay()));
  assert.ok(reading.ok);
  assert.deepEqual(reading.timeline.at(1), moved);
  assert.deepEqual(createTimeline(recording.replay()).meals, recording.meals());
  assert.equal(recording.game().steps, 1);
  match(parseReplay('nonsense'), { ok: false, problem: { code: 'not-a-replay' } });
});
