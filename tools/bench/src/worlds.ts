import { getWorldFromInput, isGroundTile } from '@sprout-arcade/byow-core';
import { Map as RotMap, RNG } from 'rot-js';
import { Bench } from 'tinybench';
import { formatTable } from './table.js';

const WIDTH = 80;
const HEIGHT = 30;

/** Digger's whole job: from a seed to a grid that a game could use. True is ground. */
function digWithRot(seed: number): boolean[][] {
  RNG.setSeed(seed);
  const grid = Array.from({ length: WIDTH }, () => new Array<boolean>(HEIGHT));
  new RotMap.Digger(WIDTH, HEIGHT).create((x, y, value) => {
    const column = grid[x];
    if (column) column[y] = value === 0;
  });
  return grid;
}

/** The mean share of a world that can be walked on, over some seeds. */
function groundShare(groundOf: (seed: number) => boolean[]): string {
  const cells = Array.from({ length: 100 }, (_, seed) => groundOf(seed + 1)).flat();
  const share = cells.filter(Boolean).length / cells.length;
  if (share === 0) throw new Error('a generator made worlds with no ground');
  return `${Math.round(share * 100)}%`;
}

/** Worlds a second from `getWorldFromInput`, beside rot-js's Digger with its default options. */
export function run(): void {
  const bench = new Bench({ time: 3000, warmupTime: 500, throws: true });
  const seeds = { ours: 0, theirs: 0 };
  bench.add('byow-core', () => getWorldFromInput(`N${++seeds.ours}S`));
  bench.add('rot-js Digger', () => digWithRot(++seeds.theirs));

  const [ours = NaN, theirs = NaN] = bench
    .runSync()
    .map(({ result }) => (result.state === 'completed' ? 1000 / result.latency.mean : NaN));
  const ourGround = groundShare((seed) => getWorldFromInput(`N${seed}S`).flat().map(isGroundTile));
  const theirGround = groundShare((seed) => digWithRot(seed).flat());

  console.log(
    formatTable(
      [`${WIDTH}×${HEIGHT}`, 'worlds a second', '× Digger', 'ground'],
      [
        ['byow-core', ours, ours / theirs, ourGround],
        ['rot-js Digger', theirs, 1, theirGround],
      ],
    ),
  );
}
