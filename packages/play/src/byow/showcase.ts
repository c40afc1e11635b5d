import type { Tile } from '@sprout-arcade/byow-core';
import type { Frame } from '@sprout-arcade/tile-renderer';
import type { Look } from './looks.js';
import { drawRoom } from './room.js';
import { SCENERY } from './scenery.js';

const SETS = {
  shrine: ['#####', '#¤.¤#', '#.^.#', '#...#', '#...#', '#####'],
  trader: ['#####', '#¤=¤#', '#!T$#', '#===#', '#===#', '#####'],
  won: ['#####', '#¤"¤#', '#%*%#', '#"""#', '#"""#', '#####'],
  died: ['#####', '#o.o#', '#.g.#', '#...#', '#...#', '#####'],
} as const;

/** The name of a room that is only for show. */
export type ShowcaseName = keyof typeof SETS;

/** The room on the screen of an encounter or an ending. */
export function drawShowcase(name: ShowcaseName, look: Look, beat = 0): Frame<Tile> {
  return drawRoom(SETS[name], SCENERY[look], beat);
}
