import { TILES, type Tile } from '@sprout-arcade/byow-core';
import {
  addLights,
  createFrame,
  mixColours,
  type Colour,
  type Frame,
} from '@sprout-arcade/tile-renderer';
import { spriteOf } from './sprites.js';
import { pickVariant } from './tile-variants.js';
import type { Tileset } from './tileset.js';

const GLOWS: Readonly<Record<string, Colour>> = {
  [TILES.avatar.character]: 0xffd8a0,
  [TILES.lamp.character]: 0xffb868,
  [TILES.shrine.character]: 0x50c0f0,
  [TILES.seed.character]: 0xffe060,
};
/** In cells. */
const GLOW_REACH = 4.5;

/** A picture of a small map written in tile characters, lit by what stands in it. It runs no rules. */
export function drawPreview(rows: readonly string[], tileset: Tileset, tick = 0): Frame<Tile> {
  const tileAt = (x: number, y: number): Tile =>
    Object.values(TILES).find(({ character }) => character === rows[y]?.[x]) ?? TILES.nothing;
  const isTerrain = ({ kind }: Tile): boolean => kind in tileset.variants;
  const sources = rows
    .flatMap((row, y) =>
      Array.from(row, (character, x) => ({ x, y, colour: GLOWS[character] ?? 0 })),
    )
    .filter(({ colour }) => colour !== 0);

  return createFrame({ cols: rows[0]?.length ?? 0, rows: rows.length }, (x, y) => {
    const light = sources.reduce((sum, source) => {
      const faded = Math.min(1, Math.hypot(source.x - x, source.y - y) / GLOW_REACH);
      return addLights(sum, mixColours(source.colour, 0, faded));
    }, tileset.ambient);
    const tile = tileAt(x, y);
    if (isTerrain(tile)) return { tile: pickVariant(tileset, tile, { x, y }, tick), light };
    const beside = [tileAt(x, y + 1), tileAt(x - 1, y), tileAt(x + 1, y)].find(
      (one) => isTerrain(one) && one.kind !== 'wall',
    );
    return {
      tile: spriteOf(tile.kind, { facesLeft: tile !== TILES.avatar, isExhaling: tick % 2 === 1 }),
      ground: pickVariant(tileset, beside ?? TILES.floor, { x, y }, tick),
      light,
      glow: 0xffffff,
    };
  });
}
