import { Direction, neighbour, steer, type Point } from '@sprout-arcade/snake-core';
import type { Field } from '@sprout-arcade/snake-core/ways';

const DIRECTIONS = Object.values(Direction);

/**
 * The duel's baseline, for a board with walls, which shares no code with the rivals. It takes the
 * shortest path to an apple by a first move that is safe: into room for its whole body, and onto no
 * cell that the other head could reach.
 */
export function shortestSafeMove({ board, snakes, apples }: Field, index: number): Direction {
  const own = snakes[index] ?? snakes[0];
  const cellOf = ({ x, y }: Point): number => (y + 1) * (board.cols + 2) + x + 1;
  const bodies = new Set(snakes.flatMap(({ body }) => body.slice(0, -1).map(cellOf)));
  const food = new Set(apples.map(cellOf));
  const around = (point: Point): Point[] => DIRECTIONS.map((way) => neighbour(point, way));
  const risky = new Set(
    snakes.flatMap((snake) => (snake === own ? [] : around(snake.body[0]).map(cellOf))),
  );
  const isFree = ({ x, y }: Point): boolean =>
    x >= 0 && y >= 0 && x < board.cols && y < board.rows && !bodies.has(cellOf({ x, y }));

  const options = DIRECTIONS.flatMap((direction) => {
    const start = neighbour(own.body[0], direction);
    if (steer(own, direction) !== direction || !isFree(start)) return [];
    const seen = new Set([cellOf(start)]);
    const queue = [{ point: start, moves: 0 }];
    let distance = Number.MAX_SAFE_INTEGER;
    for (const { point, moves } of queue) {
      if (food.has(cellOf(point))) distance = Math.min(distance, moves);
      if (distance <= moves && seen.size >= own.body.length) break;
      for (const next of around(point).filter((each) => isFree(each) && !seen.has(cellOf(each)))) {
        seen.add(cellOf(next));
        queue.push({ point: next, moves: moves + 1 });
      }
    }
    const room = Math.min(seen.size, own.body.length);
    return [{ direction, distance, room, risk: Number(risky.has(cellOf(start))) }];
  });
  options.sort((a, b) => b.room - a.room || a.risk - b.risk || a.distance - b.distance);
  return options[0]?.direction ?? own.direction;
}
