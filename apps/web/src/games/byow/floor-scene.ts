import type { Position, Scene } from '@sprout-arcade/byow-core';
import type { Frame, Tile, TileImage } from '@sprout-arcade/tile-renderer';

/** A creature, as far as its place on the map goes. */
export interface Figure extends Position {
  readonly id: number;
}

/** What the camera and the minimap need of a scene, in either mode. */
export interface FloorScene extends Pick<Scene, 'world' | 'heading' | 'focus'> {
  readonly heroes: readonly Position[];
  readonly creatures: readonly Figure[];
}

/** A scene, and how its mode draws it. */
export interface Floor {
  readonly scene: FloorScene;
  /** Changes when the figures have gone to another floor, and so must not slide. */
  readonly id: unknown;
  /** Draws it, with its figures at some places between cells, at some tick of their animation. */
  readonly draw: (moment?: { places: ReadonlyMap<string, Position>; tick: number }) => Frame;
  readonly isLandmark: (tile: Tile) => boolean;
  /** The creatures in sight, which a small screen or a narrow view may not reach. */
  readonly foes: readonly (Figure & { readonly image: TileImage | null | undefined })[];
  /** Whether an attack is about to land on the player. */
  readonly isThreatened: boolean;
}
