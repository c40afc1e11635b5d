import { createRandom, type RandomState } from '@sprout-arcade/random';
import { generate } from './generation/generate.js';
import { findSeedFault, seedError } from './seed.js';
import { terrainOf, TILES, type Tile } from './tiles.js';
import { checkSize, DEFAULT_SIZE, type Position, type Size, type World } from './world.js';

/** All of one game, as plain data that is never changed in place and survives JSON. */
export interface Game {
  /** The world's seed, in decimal: it may be too large for a number. */
  readonly seed: string;
  /** The keys played since the seed, in capitals. */
  readonly keys: string;
  /** Where the random stream stands. */
  readonly random: RandomState;
  readonly world: World;
  readonly avatar: Position;
  /** The seeds still lying about. */
  readonly pickups: readonly Position[];
  readonly gathered: number;
  readonly steps: number;
}

const MAX_PICKUPS = 7;

/** The size that some options ask for. Throws if it is beyond the limits. */
export function sizeOf(options: Partial<Size>): Size {
  const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height } = options;
  checkSize({ width, height });
  return { width, height };
}

/** Starts the game that belongs to a seed. The avatar and each pickup have a room to themselves. */
export function createGame(seed: bigint | string, options: Partial<Size> = {}): Game {
  const fault = findSeedFault(String(seed));
  if (fault) throw seedError(fault);
  const random = createRandom(BigInt(seed));
  const { world, spots } = generate(sizeOf(options), random);
  const avatar = random.pick(spots);
  const pickups = random.shuffle(spots.filter((spot) => spot !== avatar)).slice(0, MAX_PICKUPS);
  return {
    seed: String(BigInt(seed)),
    keys: '',
    random: random.state(),
    world,
    avatar,
    pickups,
    gathered: 0,
    steps: 0,
  };
}

/** Whether every seed has been gathered. */
export function isWon(game: Game): boolean {
  return game.pickups.length === 0;
}

/** The whole floor and all that stands on it, as `[x][y]` with (0, 0) at the bottom left. */
export function tilesOf({ world, pickups, avatar }: Game): Tile[][] {
  const rows = world.rows.toReversed();
  const columns: Tile[][] = [];
  for (let x = 0; x < world.width; x++) {
    columns.push(rows.map((row) => terrainOf(row.charCodeAt(x)) ?? TILES.nothing));
  }
  const place = ({ x, y }: Position, tile: Tile): unknown => columns[x]?.splice(y, 1, tile);
  for (const pickup of pickups) place(pickup, TILES.seed);
  place(avatar, TILES.avatar);
  return columns;
}

/** Tiles as text, one line a row, top row first. */
export function worldToText(tiles: readonly (readonly Tile[])[]): string {
  const line = (y: number): string => tiles.map((column) => column[y]?.character).join('');
  return (tiles[0] ?? [])
    .map((_, y) => line(y))
    .reverse()
    .join('\n');
}
