import type { Tile } from '@sprout-arcade/byow-core';
import type { Look } from '@sprout-arcade/play/byow';
import type { Frame } from '@sprout-arcade/tile-renderer';
import { drawPreview } from './preview-picture.js';
import { TILESETS } from './tilesets.js';

const ROOMS = {
  shrine: ['#####', '#¤.¤#', '#.^.#', '#...#', '#...#', '#####'],
  trader: ['#####', '#¤=¤#', '#!T$#', '#===#', '#===#', '#####'],
  won: ['#####', '#¤"¤#', '#%*%#', '#"""#', '#"""#', '#####'],
  died: ['#####', '#o.o#', '#.g.#', '#...#', '#...#', '#####'],
} as const;

/** An encounter or an ending that has a picture. */
export type EncounterPictureName = keyof typeof ROOMS;

/** The room on the screen of an encounter or an ending. */
export function drawEncounterPicture(
  name: EncounterPictureName,
  look: Look,
  tick = 0,
): Frame<Tile> {
  return drawPreview(ROOMS[name], TILESETS[look], tick);
}
