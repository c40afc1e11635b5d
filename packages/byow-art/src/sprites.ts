import { TILES, type Tile, type TileKind } from '@sprout-arcade/byow-core';
import { CREATURE_DRAWINGS } from './creatures.js';
import { outlineSprite, mirror, exhale, type Drawing } from './drawing.js';
import { AVATAR, PARTNER, TRADER } from './people.js';
import { THING_DRAWINGS } from './things.js';

/** How a figure stands. */
interface Pose {
  readonly facesLeft: boolean;
  readonly isExhaling: boolean;
}

const LIVING = { avatar: AVATAR, partner: PARTNER, trader: TRADER, ...CREATURE_DRAWINGS };

function posesOf(
  table: Partial<Record<TileKind, Drawing>>,
  vary: (drawing: Drawing) => Drawing[],
): [TileKind, Tile[]][] {
  return (Object.entries(table) as [TileKind, Drawing][]).map(([kind, drawing]) => [
    kind,
    vary(drawing).map((pose) => ({ ...TILES[kind], image: outlineSprite(pose) })),
  ]);
}

const POSES = new Map([
  ...posesOf(THING_DRAWINGS, (drawing) => [drawing]),
  ...posesOf(LIVING, (drawing) => [drawing, exhale(drawing)].flatMap((d) => [d, mirror(d)])),
]);

/** A kind of tile that stands on the ground, with its picture. It is the same in every theme. */
export function spriteOf(kind: TileKind, pose?: Pose): Tile {
  const poses = POSES.get(kind) ?? [];
  return poses[(pose?.facesLeft ? 1 : 0) + (pose?.isExhaling ? 2 : 0)] ?? poses[0] ?? TILES[kind];
}
