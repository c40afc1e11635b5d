import { appleColour, type AppleColour } from '../apple.js';
import { isSameCell, type Point } from '../board.js';
import { cellAhead } from '../game.js';
import type { Crash, Round, Snake } from './round.js';
import { tileAt } from './terrain.js';

/** Something that happened in a move, and deserves a sight or a sound. */
export type RoundEvent =
  | {
      readonly type: 'ate';
      readonly snake: number;
      readonly cell: Point;
      readonly colour: AppleColour;
    }
  | { readonly type: 'aged'; readonly cell: Point; readonly colour: AppleColour }
  | { readonly type: 'portal'; readonly snake: number; readonly cell: Point }
  | ({ readonly type: 'crashed' | 'stopped'; readonly snake: number } & Crash);

function snakeEvents(after: Round, was: Snake, now: Snake, snake: number): RoundEvent[] {
  if (now.crash) {
    // A stopped snake that goes on pushing the same way has not bumped into anything new.
    if (now.crash.direction === was.crash?.direction) return [];
    return [{ type: after.status === 'playing' ? 'stopped' : 'crashed', snake, ...now.crash }];
  }
  const [cell] = now.body;
  const events: RoundEvent[] = [];
  if (tileAt(after, cellAhead(after, was.body[0], now.direction))?.kind === 'portal') {
    events.push({ type: 'portal', snake, cell });
  }
  const colour = now.colours[was.colours.length];
  if (colour) events.push({ type: 'ate', snake, cell, colour });
  return events;
}

/** What happened between a position and the one that `playMove` made from it. */
export function eventsBetween(before: Round, after: Round): RoundEvent[] {
  if (before === after) return [];
  const moves = after.snakes.flatMap((now, index) =>
    snakeEvents(after, before.snakes[index] ?? now, now, index),
  );
  const ageing = after.apples.flatMap((apple): RoundEvent[] => {
    const was = before.apples.find((other) => isSameCell(other, apple));
    const colour = appleColour(apple);
    const cell = { x: apple.x, y: apple.y };
    return was && appleColour(was) !== colour ? [{ type: 'aged', cell, colour }] : [];
  });
  return [...moves, ...ageing];
}
