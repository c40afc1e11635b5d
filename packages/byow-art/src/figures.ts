import type { Direction, Position, World } from '@sprout-arcade/byow-core';
import { pointOf, QUARTER_TURNS } from '@sprout-arcade/play/byow';
import type { Point, TileImage } from '@sprout-arcade/tile-renderer';

/** What a picture of the map shows besides the scene, in either mode. */
export interface MapOptions {
  /** Where figures are while they slide between cells, by `figureKey`. */
  readonly places?: ReadonlyMap<string, Position>;
  /** Counts up about twice a second, for breathing and ripples. */
  readonly tick?: number;
  /** The first player's own picture. */
  readonly portrait?: TileImage | null;
}

/** What decides the way that a figure faces. */
interface Viewpoint {
  readonly world: World;
  readonly heading: Direction;
  readonly focus: Position;
}

/** Names a player, by index, or a creature, by id, from one scene to the next. */
export function figureKey(sort: 'hero' | 'creature', id: number): string {
  return `${sort} ${id}`;
}

/** Whether a figure faces left on the screen. A player has a `facing`, and all others look at the player. */
export function facesLeft(scene: Viewpoint, at: Position, facing?: Direction): boolean {
  return facing
    ? ((QUARTER_TURNS[facing] - QUARTER_TURNS[scene.heading]) & 3) === 3
    : pointOf(scene, scene.focus).x < pointOf(scene, at).x;
}

/** How far from its cell a sliding figure is drawn. */
export function offsetOf({ places }: MapOptions, key: string, at: Position): Point | undefined {
  const place = places?.get(key);
  return place && { x: place.x - at.x, y: at.y - place.y };
}
