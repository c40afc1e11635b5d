import { availableParallelism, cpus } from 'node:os';

/** A benchmark prints its own table. It throws if what it timed gave a wrong result. */
interface Benchmark {
  readonly run: (args: string[]) => void | Promise<void>;
}

const BENCHMARKS = new Map<string, () => Promise<Benchmark>>([
  ['worlds', () => import('./worlds.js')],
  ['byow', () => import('./byow.js')],
  ['expedition', () => import('./expedition/index.js')],
  ['startup', () => import('./startup.js')],
  ['decks', () => import('./decks.js')],
  ['print', () => import('./print.js')],
  ['solver', () => import('./solver.js')],
  ['coach', () => import('./coach.js')],
  ['helper', () => import('./helper.js')],
  ['snake', () => import('./snake.js')],
  ['snake-ways', () => import('./snake-ways.js')],
  ['snake-frames', () => import('./snake-frames.js')],
  ['referee', () => import('./referee.js')],
  ['server', () => import('./server.js')],
  ['rooms', () => import('./rooms.js')],
  ['lessons', () => import('./lessons.js')],
]);

const [wanted, ...args] = process.argv.slice(2);
const chosen = [...BENCHMARKS].filter(([name]) => wanted === undefined || name === wanted);

if (chosen.length === 0) {
  console.error(
    `No benchmark is named "${wanted ?? ''}". Choose from: ${[...BENCHMARKS.keys()].join(', ')}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.version} on ${availableParallelism()} × ${cpus()[0]?.model ?? 'CPU'}`);
for (const [name, load] of chosen) {
  console.log(`\n${name}`);
  await (await load()).run(args);
}
