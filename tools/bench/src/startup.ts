import { execFileSync } from 'node:child_process';
import { ARCADE } from './arcade.js';
import { median } from './percentile.js';
import { formatTable } from './table.js';
import { TIMED_ENV } from './whole-process.js';

const ROUNDS = 40;
const COMMANDS = [
  { name: 'node -e 0', args: ['-e', '0'] },
  { name: 'arcade --version', args: [ARCADE, '--version'] },
  { name: 'arcade byow run N1S', args: [ARCADE, 'byow', 'run', 'N1S'] },
];

/** Times whole processes. They take turns, so that a busy moment slows each alike. */
export function run(): void {
  const times = COMMANDS.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    COMMANDS.forEach(({ args }, index) => {
      const start = performance.now();
      execFileSync(process.execPath, args, { env: TIMED_ENV });
      times[index]?.push(performance.now() - start);
    });
  }
  const medians = times.map(median);
  const rows = medians.map((ms, index) => [
    COMMANDS[index]?.name ?? '',
    ms,
    ms / (medians[0] ?? NaN),
  ]);
  console.log(formatTable(['Command', 'Median ms', '× Node'], rows));
}
