import { restoreRandom } from '@sprout-arcade/random';
import type { Game } from './game.js';
import { findSeedFault } from './seed.js';
import { isGroundTile, terrainOf } from './tiles.js';
import { checkSize, terrainAt, type Position, type World } from './world.js';

/** A save's game, or why it cannot be opened: it is not a whole save, or a later release wrote it. */
export type SaveReading = { readonly value: Game } | { readonly fault: 'damaged' | 'newer' };

/** The name of the file, or stored text, that `:Q` writes and `L` reads. */
export const SAVE_NAME = 'byow-save.txt';

const VERSION = 1;

/** A game as plain text: indented JSON, in which the map can be read. */
export function stringifySave(game: Game): string {
  return `${JSON.stringify({ version: VERSION, game }, null, 1)}\n`;
}

// Each reader below returns a checked value or throws. A schema library would double start-up time.

function ensure(condition: boolean): asserts condition {
  if (!condition) throw new TypeError('not a save');
}

function readFields(value: unknown): Readonly<Record<string, unknown>> {
  ensure(typeof value === 'object' && value !== null);
  return value as Record<string, unknown>;
}

function readList<T>(value: unknown, readItem: (item: unknown) => T): T[] {
  ensure(Array.isArray(value));
  return value.map(readItem);
}

function readText(value: unknown, isValid: (text: string) => boolean): string {
  ensure(typeof value === 'string' && isValid(value));
  return value;
}

function readInteger(value: unknown, least = 0): number {
  ensure(typeof value === 'number' && Number.isSafeInteger(value) && value >= least);
  return value;
}

function readWorld(value: unknown): World {
  const fields = readFields(value);
  const size = { width: readInteger(fields.width), height: readInteger(fields.height) };
  checkSize(size);
  const isRow = (row: string): boolean =>
    row.length === size.width && Array.from(row).every((cell) => terrainOf(cell.charCodeAt(0)));
  const rows = readList(fields.rows, (row) => readText(row, isRow));
  ensure(rows.length === size.height);
  return { ...size, rows };
}

function readPosition(value: unknown, world: World): Position {
  const fields = readFields(value);
  const position = { x: readInteger(fields.x), y: readInteger(fields.y) };
  ensure(isGroundTile(terrainAt(world, position)));
  return position;
}

function readGame(value: unknown): Game {
  const fields = readFields(value);
  const world = readWorld(fields.world);
  return {
    seed: readText(fields.seed, (seed) => findSeedFault(seed) === null),
    keys: readText(fields.keys, (keys) => /^[ -~]*$/.test(keys)),
    random: restoreRandom(readList(fields.random, (word) => readInteger(word, -Infinity))).state(),
    world,
    avatar: readPosition(fields.avatar, world),
    pickups: readList(fields.pickups, (pickup) => readPosition(pickup, world)),
    gathered: readInteger(fields.gathered),
    steps: readInteger(fields.steps),
  };
}

/** Reads and checks what `stringifySave` wrote. It never throws. */
export function parseSave(text: string): SaveReading {
  try {
    const { version, game } = readFields(JSON.parse(text));
    return readInteger(version, 1) > VERSION ? { fault: 'newer' } : { value: readGame(game) };
  } catch {
    return { fault: 'damaged' };
  }
}
