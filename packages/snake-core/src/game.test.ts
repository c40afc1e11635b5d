import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createAutopilot,
  createGame,
  Direction,
  neighbour,
  seededApples,
  STANDARD_BOARD,
  steer,
  step,
  viewOf,
  type Edges,
  type Game,
} from './index.js';
import { draw, firstFreeCell, gameFrom, play } from './testing/drawing.js';

describe('wrap-around edges', () => {
  const wrapping = (rows: string[]) => ({ ...gameFrom(rows), edges: 'wrap' as const });

  it.each([
    ['LL', ['...', '..a', '@..']],
    ['RR', ['...', 'a..', '@..']],
    ['UU', ['...', '...', '@a.']],
    ['DD', ['.a.', '...', '@..']],
  ])('bring the head back on the other side after %s', (moves, rows) => {
    expect(draw(play(wrapping(['...', '.a.', '@..']), moves))).toEqual(rows);
  });

  it('let the snake eat, and bite itself, across an edge', () => {
    expect(play(wrapping(['ab..@', '.....']), 'L').scoreboard.score).toBe(3);
    expect(play(wrapping(['a...d', 'b...c']), 'L').status).toBe('playing');
    expect(play(wrapping(['a..ed', 'b@..c']), 'L').status).toBe('hit-body');
  });

  it('end a game exactly when the head meets a segment other than the tail', () => {
    const ways = fc.array(fc.constantFrom(...Object.values(Direction)), { minLength: 60 });
    fc.assert(
      fc.property(ways, (wanted) => {
        let game = wrapping(['abcde', '..hgf', '..@..', '.....']) as Game;
        for (const way of wanted) {
          const { x, y } = neighbour(game.body[0], steer(game, way));
          const isTaken = game.body
            .slice(0, -1)
            .some((cell) => cell.x === (x + 5) % 5 && cell.y === (y + 4) % 4);
          const next = step(game, way, firstFreeCell);
          expect(next.status === 'hit-body').toBe(isTaken);
          if (next.status === 'playing') game = next;
        }
      }),
    );
  });

  it('are the only other edges', () => {
    expect(() => createGame(STANDARD_BOARD, firstFreeCell, 'open' as Edges)).toThrow(
      'walls or wrap, not open',
    );
  });
});

describe('movement', () => {
  it('starts with a bare head on (7, 7) of 16×15, facing left', () => {
    expect(createGame(STANDARD_BOARD, firstFreeCell)).toMatchObject({
      board: { cols: 16, rows: 15 },
      body: [{ x: 7, y: 7 }],
      direction: 0,
    });
  });

  it('moves each segment to where the one before it was', () => {
    expect(draw(play(gameFrom(['...@', '.abc', '...d']), 'UL'))).toEqual(['ab.@', '.cd.', '....']);
  });

  it('lets a bare head turn straight back', () => {
    expect(draw(play(gameFrom(['.a.', '..@']), 'R'))).toEqual(['..a', '..@']);
  });

  it('ignores a reversal once there is a body', () => {
    const game = play(gameFrom(['.ab', '..@']), 'R');
    expect(draw(game)).toEqual(['ab.', '..@']);
    expect(game.direction).toBe(Direction.LEFT);
  });

  it('grows a tail segment in the apple’s colour, where the tail was', () => {
    const game = play(gameFrom(['.@ab', '....'], 15), 'L');
    expect(draw(game)).toEqual(['@abc', '....']);
    expect(game.colours).toEqual(['red', 'orange']);
  });

  it.each(['LL', 'UU', 'RR', 'DD'])('dies at the wall after %s', (moves) => {
    const start = gameFrom(['...', '.a.', '..@']);
    expect(play(start, moves.charAt(0)).status).toBe('playing');
    expect(play(start, moves)).toMatchObject({ status: 'hit-wall', steps: 2 });
  });

  it('dies on its own body, and stays where it was', () => {
    const start = gameFrom(['@ab', 'edc']);
    expect(play(start, 'D')).toMatchObject({ status: 'hit-body', body: start.body });
  });

  it('lives on the cell that its tail has just left', () => {
    const game = play(gameFrom(['@..', '.ab', '.dc']), 'D');
    expect(game.status).toBe('playing');
    expect(draw(game)).toEqual(['@..', '.bc', '.ad']);
  });

  it('dies exactly when the head meets a segment other than the tail', () => {
    const board = { cols: 6, rows: 6 };
    fc.assert(
      fc.property(fc.nat(), fc.nat(150), (seed, moves) => {
        const placeApple = seededApples(seed);
        const autopilot = createAutopilot('shortcut', board);
        let game = createGame(board, placeApple);
        while (game.steps < moves && game.body.length < 35)
          game = step(game, autopilot(viewOf(game)), placeApple);
        for (const wanted of Object.values(Direction)) {
          const { x, y } = neighbour(game.body[0], steer(game, wanted));
          const isTaken = game.body.slice(0, -1).some((cell) => cell.x === x && cell.y === y);
          expect(step(game, wanted, placeApple).status === 'hit-body').toBe(isTaken);
        }
      }),
    );
  });

  it('wins when length 239 eats: that apple scores, and no new one is placed', () => {
    const autopilot = createAutopilot('shortcut', STANDARD_BOARD);
    let game = createGame(STANDARD_BOARD, firstFreeCell);
    while (game.status === 'playing') game = step(game, autopilot(viewOf(game)), firstFreeCell);
    const { red, orange, yellow, score } = game.scoreboard;
    expect(game).toMatchObject({ status: 'won', apple: null, body: { length: 240 } });
    expect([red + orange + yellow, score]).toEqual([239, 3 * red + 2 * orange + yellow]);
  });

  it('moves no more after the end', () => {
    const dead = play(gameFrom(['a.', '.@']), 'L');
    expect(play(dead, 'RD')).toBe(dead);
    expect(() => viewOf(dead)).toThrow('hit-wall');
  });

  it('leaves the earlier game as it was', () => {
    const start = gameFrom(['.@ab', '....']);
    const copy = structuredClone(start);
    play(start, 'LDR');
    expect(start).toEqual(copy);
  });

  it.each([4, -1, 0.5, '0', undefined])('refuses the direction %j', (wanted) => {
    expect(() => step(gameFrom(['a.', '.@']), wanted as Direction, firstFreeCell)).toThrow(
      'direction must be',
    );
  });

  it.each([1, 101, 4.5, NaN])('refuses a board with a side of %d', (side) => {
    expect(() => createGame({ cols: side, rows: 4 }, firstFreeCell)).toThrow('from 2 to 100');
    expect(() => createGame({ cols: 4, rows: side }, firstFreeCell)).toThrow('from 2 to 100');
  });
});
