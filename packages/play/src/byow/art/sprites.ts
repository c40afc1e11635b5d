import { TILES, type Tile, type TileKind } from '@sprout-arcade/byow-core';
import { BEETLE, MAGPIE, MOTH, PUFFBALL, RAT, SHADE, SLUG, WARDEN } from './creatures.js';
import { inkSprite, mirror, settle, type Drawing } from './ink.js';
import { AVATAR, PARTNER, TRADER } from './people.js';
import * as things from './things.js';

/** How a figure stands. */
export interface Pose {
  readonly facesLeft: boolean;
  readonly isSettled: boolean;
}

const STILL = {
  seed: things.SEED,
  stairs: things.STAIRS,
  coins: things.COINS,
  berries: things.BERRIES,
  tonic: things.TONIC,
  lamp: things.LAMP,
  darkLamp: things.DARK_LAMP,
  shrine: things.SHRINE,
  spentShrine: things.SPENT_SHRINE,
};

const ALIVE = {
  avatar: AVATAR,
  partner: PARTNER,
  trader: TRADER,
  moth: MOTH,
  rat: RAT,
  slug: SLUG,
  puffball: PUFFBALL,
  beetle: BEETLE,
  magpie: MAGPIE,
  shade: SHADE,
  warden: WARDEN,
};

function posesOf(
  table: Partial<Record<TileKind, Drawing>>,
  vary: (drawing: Drawing) => Drawing[],
): [TileKind, Tile[]][] {
  return (Object.entries(table) as [TileKind, Drawing][]).map(([kind, drawing]) => [
    kind,
    vary(drawing).map((pose) => ({ ...TILES[kind], image: inkSprite(pose) })),
  ]);
}

const POSES = new Map([
  ...posesOf(STILL, (drawing) => [drawing]),
  ...posesOf(ALIVE, (drawing) => [drawing, settle(drawing)].flatMap((d) => [d, mirror(d)])),
]);

/** A kind of tile that stands on the ground, with its picture. It is the same in every theme. */
export function spriteOf(kind: TileKind, pose?: Pose): Tile {
  const poses = POSES.get(kind) ?? [];
  return poses[(pose?.facesLeft ? 1 : 0) + (pose?.isSettled ? 2 : 0)] ?? poses[0] ?? TILES[kind];
}
