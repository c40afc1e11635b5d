import { appleColour, MOVES_PER_COLOUR } from '../apple.js';
import { DIRECTIONS, MOVE_LETTERS, opposite, type Direction, type Point } from '../board.js';
import type { Round } from '../ways/round.js';
import { attempt, obstacleOf } from '../ways/terrain.js';

/** A position by numbers. `age` stops at the last one that a gate can tell from the rest. */
interface State {
  readonly body: readonly number[];
  readonly direction: Direction;
  readonly eaten: number;
  readonly age: number;
}

const NEVER = 10_000;

/** A garden's moves as tables, taken from the real rules with a bare head. */
function chart(start: Round) {
  const { cols, rows } = start.board;
  const cellOf = ({ x, y }: Point) => y * cols + x;
  const run = 'run' in start.supply ? start.supply.run : [];
  const oldest = start.tiles.some((tile) => tile?.kind === 'gate') ? 2 * MOVES_PER_COLOUR : 0;
  const exitsAt = (lifeTime: number) =>
    Array.from({ length: 4 * cols * rows }, (_, exit) => {
      const head = { x: (exit >> 2) % cols, y: Math.floor((exit >> 2) / cols) };
      const field = { ...start, apples: [{ x: -9, y: -9, lifeTime }] };
      const move = attempt(field, { ...start.snakes[0], body: [head] }, (exit % 4) as Direction);
      return obstacleOf(field, move) ? -1 : cellOf(move.cell);
    });
  const byColour = {
    red: exitsAt(0),
    orange: exitsAt(MOVES_PER_COLOUR),
    yellow: exitsAt(Infinity),
  };
  const exits = Array.from(
    { length: oldest + 1 },
    (_, lifeTime) => byColour[appleColour({ lifeTime })],
  );
  return { cellOf, oldest, exits, apples: [...start.apples, ...run].map(cellOf) };
}

/** The fewest moves left for a snake with no body, by apples eaten, age, and cell and direction. */
function lowerBounds({ oldest, exits, apples }: ReturnType<typeof chart>) {
  const size = exits[0]!.length;
  const bounds = [[new Int16Array(size)]];
  for (const apple of apples.toReversed()) {
    const afterMeal = bounds[0]![0]!;
    const layers = exits.map(() => new Int16Array(size).fill(NEVER));
    for (let age = oldest; age >= 0;) {
      const [layer, later] = [layers[age]!, layers[Math.min(age + 1, oldest)]!];
      let isSettled = true;
      for (let place = 0; place < size; place++) {
        for (const way of DIRECTIONS) {
          const to = exits[age]![(place & ~3) + way]!;
          if (to < 0 || opposite(way) === place % 4) continue;
          const moves = 1 + (to === apple ? afterMeal : later)[4 * to + way]!;
          if (moves < layer[place]!) [layer[place], isSettled] = [moves, false];
        }
      }
      // Only the oldest layer depends on itself.
      if (isSettled || age < oldest) age--;
    }
    bounds.unshift(layers);
  }
  return bounds;
}

/** The fewest moves that clear a garden, by A* search, or null if none do within `limit` positions. */
export function shortestSolution(start: Round, limit = 2_000_000): string | null {
  const tables = chart(start);
  const { cellOf, oldest, exits, apples } = tables;
  const bounds = lowerBounds(tables);
  const seen = new Set<string>();
  /** The positions still to try, by the fewest moves in which each could finish. */
  const open: [State, string][][] = [];
  const offer = (state: State, moves: string) => {
    const left = bounds[state.eaten]![state.age]![4 * state.body[0]! + state.direction]!;
    if (left < NEVER) (open[moves.length + left] ??= []).push([state, moves]);
  };

  const [{ body, direction }] = start.snakes;
  offer(
    {
      body: body.map(cellOf),
      direction,
      eaten: 0,
      age: Math.min(start.apples[0]!.lifeTime, oldest),
    },
    '',
  );
  for (let total = 0; total < open.length && seen.size < limit;) {
    const entry = open[total]?.pop();
    if (!entry) {
      total++;
      continue;
    }
    const [{ body, direction, eaten, age }, moves] = entry;
    if (eaten === apples.length) return moves;
    const key = String.fromCharCode(direction, age, ...body);
    if (seen.has(key)) continue;
    seen.add(key);
    for (const way of DIRECTIONS) {
      const to = exits[age]![4 * body[0]! + way]!;
      const eats = to === apples[eaten];
      const rest = eats ? body : body.slice(0, -1);
      if (to < 0 || way === opposite(direction) || rest.includes(to)) continue;
      const next = { body: [to, ...rest], direction: way, eaten: eaten + Number(eats) };
      offer(
        { ...next, age: eats ? 0 : Math.min(age + 1, oldest) },
        moves + MOVE_LETTERS.charAt(way),
      );
    }
  }
  return null;
}
