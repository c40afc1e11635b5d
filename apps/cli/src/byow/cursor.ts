import { sceneCellAt, type Position, type Scene } from '@sprout-arcade/byow-core';
import { findIntent, type KeyTable } from '@sprout-arcade/play';
import { BYOW_KEYS, pointOf, positionOf } from '@sprout-arcade/play/byow';
import type { Point } from '@sprout-arcade/tile-renderer';

/** Looking changes nothing in the game, so its keys are ones that a key string cannot hold. */
export const LOOK = { keys: ['Tab'], intent: null, label: 'hud.look' } as const;

/** Walks to the cursor. */
export const GO = { keys: ['Enter'], intent: null, label: 'hud.go' } as const;

/** The keys that move the cursor, by steps on the screen. */
export const CURSOR_KEYS: KeyTable<Point, 'game.move'> = [
  { ...BYOW_KEYS.north, intent: { x: 0, y: -1 } },
  { ...BYOW_KEYS.west, intent: { x: -1, y: 0 } },
  { ...BYOW_KEYS.south, intent: { x: 0, y: 1 } },
  { ...BYOW_KEYS.east, intent: { x: 1, y: 0 } },
];

/** Where a key takes the cursor, which stays within the floor. Null if it is not a key that moves it. */
export function moveCursor(scene: Scene, cursor: Position, key: string): Position | null {
  const step = findIntent(CURSOR_KEYS, key);
  if (!step) return null;
  const { x, y } = pointOf(scene, cursor);
  const next = positionOf(scene, { x: x + step.x, y: y + step.y });
  return sceneCellAt(scene, next) ? next : cursor;
}
