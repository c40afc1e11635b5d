import { isWon, type Game } from './game.js';
import { isGroundTile } from './tiles.js';
import { isSameCell, terrainAt, type Position } from './world.js';

/** A way to walk. North is up the map. */
export type Direction = 'north' | 'west' | 'south' | 'east';

/** Something that the player does in a game. */
export interface Action {
  readonly type: 'move';
  readonly direction: Direction;
}

/** Something that came of an action. */
export type GameEvent =
  | { readonly type: 'moved' | 'blocked'; readonly direction: Direction }
  | { readonly type: 'gathered'; readonly left: number }
  | { readonly type: 'won' };

interface Turn {
  readonly game: Game;
  readonly events: readonly GameEvent[];
}

const STEPS: Readonly<Record<Direction, Position>> = {
  north: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
  south: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
};

/** Carries out an action. Walking into a wall takes no turn, and a won game stands still. */
export function act(game: Game, { direction }: Action): Turn {
  if (isWon(game)) return { game, events: [] };
  const step = STEPS[direction];
  const avatar = { x: game.avatar.x + step.x, y: game.avatar.y + step.y };
  if (!isGroundTile(terrainAt(game.world, avatar))) {
    return { game, events: [{ type: 'blocked', direction }] };
  }

  const pickups = game.pickups.filter((pickup) => !isSameCell(pickup, avatar));
  const found = game.pickups.length - pickups.length;
  const next = { ...game, avatar, pickups, gathered: game.gathered + found, steps: game.steps + 1 };
  const events: GameEvent[] = [{ type: 'moved', direction }];
  if (found > 0) events.push({ type: 'gathered', left: pickups.length });
  if (isWon(next)) events.push({ type: 'won' });
  return { game: next, events };
}
