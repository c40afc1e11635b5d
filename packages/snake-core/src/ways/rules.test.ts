import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { directionAt, DIRECTIONS } from '../board.js';
import { createAutopilot, Direction, EDGES, simulate, startRecording } from '../index.js';
import { gardenFrom, playedMatch, playOn, roundFrom, setupOf } from '../testing/rounds.js';
import {
  createPlayback,
  directionBetween,
  eventsBetween,
  lookAhead,
  playMove,
  startMatch,
  startRound,
  WAYS,
  type Round,
  type Setup,
} from './index.js';

const side = (min: number) => fc.integer({ min, max: 7 });
const crashes = ({ snakes }: Round) => snakes.map(({ crash }) => crash?.into ?? null);

describe('the standard way', () => {
  it("is the assignment's game, move for move", () => {
    const games = fc.tuple(side(2), side(2), fc.constantFrom(...EDGES), fc.nat());
    fc.assert(
      fc.property(games, ([cols, rows, edges, seed]) => {
        const board = { cols, rows };
        const record = playedMatch(setupOf('standard', { board, edges, seed }), 80).record();
        const { at, meals } = createPlayback(record);
        const recording = startRecording(board, seed, edges);
        for (let move = 0; move < record.moves[0].length; move++) {
          const { body, colours, direction, scoreboard, apple, status } = recording.move(
            directionAt(record.moves[0], move),
          );
          const round = at(move + 1);
          const into = crashes(round)[0];
          expect([
            round.snakes[0],
            round.apples[0] ?? null,
            into ? `hit-${into}` : round.status,
          ]).toEqual([
            { body, colours, direction, scoreboard, crash: round.snakes[0].crash },
            apple,
            status,
          ]);
        }
        expect(meals).toEqual(recording.meals());
      }),
    );
  });

  it("is won by an autopilot's moves, with its score", () => {
    const board = { cols: 6, rows: 6 };
    const { moves, score } = simulate(createAutopilot('planner', board), { seed: 1, board });
    const end = playOn(startRound(setupOf('standard', { board })), moves);
    expect([end.status, end.snakes[0].scoreboard.score]).toEqual(['won', score]);
    expect(playMove(end, [Direction.UP])).toBe(end);
  });

  it.each([
    [{ way: 'maze' }, 'there is no way "maze"'],
    [{ way: 'duel', rival: 'best' }, 'there is no rival "best"'],
    [{ way: 'duel', board: { cols: 5, rows: 9 } }, 'at least 6, not 5×9'],
    [{ way: 'garden', garden: 'moon' }, 'there is no garden "moon"'],
    [{ seed: null }, 'needs a seed'],
  ])('refuses %j', (changes, message) => {
    expect(() => startRound(setupOf('standard', changes as Partial<Setup>))).toThrow(message);
  });
});

describe('a garden', () => {
  const loop = 'ULDR';

  it('stops a head at a hedge, and at a one-way path that points any other way', () => {
    expect(crashes(playOn(gardenFrom('o@#1'), 'R'))).toEqual(['hedge']);
    expect(crashes(playOn(gardenFrom('o@<1'), 'R'))).toEqual(['one-way']);
    expect(crashes(playOn(gardenFrom('o@^1'), 'R'))).toEqual(['one-way']);
    expect(playOn(gardenFrom('..1 o@>'), 'RU').status).toBe('won');
  });

  it('opens a gate only while the apple has its colour', () => {
    const through = (gate: string, laps: number) =>
      playOn(gardenFrom(`..#. o@${gate}1`), `${loop.repeat(laps)}RR`).status;
    expect([3, 4, 7, 8].map((laps) => through('R', laps))).toEqual([
      'won',
      'crashed',
      'crashed',
      'crashed',
    ]);
    expect([3, 4, 7, 8].map((laps) => through('O', laps))).toEqual([
      'crashed',
      'won',
      'won',
      'crashed',
    ]);
    expect([3, 4, 7, 8].map((laps) => through('Y', laps))).toEqual([
      'crashed',
      'crashed',
      'crashed',
      'won',
    ]);
  });

  it("brings a head out beyond a portal's twin, unless something is there", () => {
    const before = gardenFrom('o@A#A.1');
    const after = playOn(before, 'R');
    const { body } = after.snakes[0];
    expect(body.map(({ x }) => x)).toEqual([5, 1]);
    expect(directionBetween(after, body[1]!, body[0])).toBe(Direction.RIGHT);
    expect(eventsBetween(before, after)).toEqual([{ type: 'portal', snake: 0, cell: body[0] }]);
    expect(lookAhead(gardenFrom('o@A1A#'), Direction.RIGHT)).toEqual({
      cell: { x: 5, y: 0 },
      obstacle: 'hedge',
    });
    expect(crashes(playOn(gardenFrom('oAo@A ooo.1'), 'R'))).toEqual(['body']);
  });

  it('keeps the tail in the way when an apple lies under it', () => {
    const round = gardenFrom('..1 o@.');
    const ring = { ...roundFrom('standard', ['ab@', 'dc.']), tiles: round.tiles };
    expect(playOn(ring, 'D').status).toBe('playing');
    expect(crashes(playOn({ ...ring, apples: [{ x: 0, y: 1, lifeTime: 0 }] }, 'D'))).toEqual([
      'body',
    ]);
  });
});

describe('the orchard', () => {
  it('has five apples that each age, and replaces only the one that is picked', () => {
    const before = playOn(
      roundFrom('orchard', ['..@@@', 'ba@.@', '.....']),
      'ULDR'.repeat(3) + 'UL',
    );
    const aged = playOn(before, 'D');
    expect(eventsBetween(before, aged).map(({ type }) => type)).toEqual(Array(5).fill('aged'));
    const after = playOn(aged, 'RR');
    expect(after.snakes[0].scoreboard).toMatchObject({ score: 2, orange: 1 });
    expect(after.apples.map(({ lifeTime }) => lifeTime)).toEqual([17, 17, 17, 17, 0]);
  });

  it('ends after 500 moves', () => {
    const start = startRound(setupOf('orchard'));
    expect(start.apples).toHaveLength(5);
    expect(playOn(start, 'LR'.repeat(300))).toMatchObject({ status: 'time-up', steps: 500 });
  });
});

describe('the peaceful way', () => {
  it('only stops the snake, and with it the apple, until it is steered elsewhere', () => {
    const before = roundFrom('peaceful', ['abc', '..@']);
    const stopped = playOn(before, 'L');
    expect(stopped).toMatchObject({ status: 'playing', steps: 0, apples: before.apples });
    expect(eventsBetween(before, stopped)).toEqual([
      { type: 'stopped', snake: 0, into: 'wall', direction: Direction.LEFT },
    ]);
    expect(eventsBetween(stopped, playOn(stopped, 'L'))).toEqual([]);
    expect(playOn(stopped, 'UD')).toMatchObject({ steps: 1, snakes: [{ crash: null }] });
  });

  it('lets a snake cross itself only when it is boxed in', () => {
    expect(playOn(roundFrom('peaceful', ['.ab@', 'edc.']), 'D').steps).toBe(0);
    expect(playOn(roundFrom('peaceful', ['ab@', 'dc.', 'e..']), 'D').steps).toBe(1);
  });

  it('always has a move until the board is full, and records only those made', () => {
    const wanderings = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 300, maxLength: 300 });
    fc.assert(
      fc.property(side(2), fc.nat(), wanderings, (cols, seed, directions) => {
        const match = startMatch(setupOf('peaceful', { board: { cols, rows: 3 }, seed }));
        for (const direction of directions) {
          const round = match.move(direction);
          const canMove = DIRECTIONS.some((way) => playMove(round, [way]).steps > round.steps);
          expect(
            canMove || (round.status === 'won' && round.snakes[0].body.length === 3 * cols),
          ).toBe(true);
        }
        expect(createPlayback(match.record()).at(Infinity).snakes[0].body).toEqual(
          match.round().snakes[0].body,
        );
      }),
      { numRuns: 30 },
    );
  });
});

describe('a duel', () => {
  const withScores = (round: Round, ...scores: number[]) =>
    ({
      ...round,
      snakes: round.snakes.map((snake, index) => ({
        ...snake,
        scoreboard: { ...snake.scoreboard, score: scores[index]! },
      })),
    }) as unknown as Round;

  it('goes to the survivor, whatever the score', () => {
    const end = playOn(withScores(roundFrom('duel', ['ba.@', 'CBA.']), 30, 0), 'D', 'R');
    expect([end.status, end.winner, crashes(end)]).toEqual(['crashed', 1, ['snake', null]]);
  });

  it('goes to the higher score when heads meet, on one cell or face to face', () => {
    for (const rows of [
      ['ba@AB', '.....'],
      ['baAB@', '.....'],
    ]) {
      const round = roundFrom('duel', rows);
      expect(playOn(round, 'R', 'L')).toMatchObject({ status: 'crashed', winner: null });
      expect(playOn(withScores(round, 3, 2), 'R', 'L').winner).toBe(0);
    }
  });

  it("lets a head follow the other's tail, unless that one grows or crashes", () => {
    expect(playOn(roundFrom('duel', ['baBA.', '....@']), 'R', 'R').status).toBe('playing');
    expect(crashes(playOn(roundFrom('duel', ['baBA@', '.....']), 'R', 'R'))).toEqual([
      'snake',
      null,
    ]);
    expect(crashes(playOn(roundFrom('duel', ['baBA.', '....@']), 'R', 'U'))).toEqual([
      'snake',
      'wall',
    ]);
  });

  it('is won at the target, or on points when the moves run out', () => {
    const round = roundFrom('duel', ['ba@.', 'BA.@']);
    expect(playOn(withScores(round, WAYS.duel.target! - 3, 9), 'R', 'R')).toMatchObject({
      status: 'won',
      winner: 0,
    });
    expect(playOn({ ...withScores(round, 0, 9), steps: 499 }, 'R', 'R')).toMatchObject({
      status: 'time-up',
      winner: 1,
    });
  });

  it('starts both snakes alike, and lets nobody else steer a rival', () => {
    const setup = setupOf('duel', { rival: 'easy' });
    const [first, second] = startRound(setup).snakes;
    expect(first.body.map(({ x, y }) => ({ x: 15 - x, y: 14 - y }))).toEqual(second!.body);
    const secondsMoves = DIRECTIONS.map(
      (way) => startMatch(setup).move(undefined, way).snakes[1]!.direction,
    );
    expect(new Set(secondsMoves).size).toBe(1);
  });
});
