import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { formatTable } from './table.js';
import { timeArcade, timeCommand } from './whole-process.js';

const GAMES = 10;

/** Goes round one closed route, so it wins every game with next to no thought. */
const BOT = String.raw`
#include <cstdio>
int main() {
  static char line[1 << 17];
  int cols, rows, x, y;
  std::fgets(line, sizeof line, stdin);
  std::sscanf(line, "%d %d", &cols, &rows);
  while (std::fgets(line, sizeof line, stdin)) {
    std::sscanf(line, "%*d %*d %*d %*d %*d %d %d", &x, &y);
    if (y == 0) std::puts(x == 0 ? "D" : "L");
    else if (x % 2 == 0) std::puts(y == rows - 1 ? "R" : "D");
    else std::puts(y == 1 && x < cols - 1 ? "R" : "U");
    std::fflush(stdout);
  }
}`;

/** Sends `cat` a line as long as a half-grown snake's, and waits for it, with no game at all. */
const ECHO = String.raw`
const { stdin, stdout } = require('node:child_process').spawn('cat');
const line = '10 7 '.repeat(120) + '\n';
let left = Number(process.argv[1]);
stdout.on('data', (reply) => reply.at(-1) === 10 && (--left > 0 ? stdin.write(line) : stdin.end()));
stdin.write(line);`;

function timed<Result>(work: () => Result): Result & { seconds: number } {
  const start = performance.now();
  return { ...work(), seconds: (performance.now() - start) / 1000 };
}

/** Times the whole command, one game at a time. CPU time is the referee's and the bot's together. */
export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), 'arcade-referee-'));
  try {
    const bot = join(folder, 'bot');
    const compiled = spawnSync('g++', ['-O2', '-x', 'c++', '-o', bot, '-'], { input: BOT });
    if (compiled.error) {
      console.log('Skipped, since it needs g++.');
      return;
    }
    const flags = `snake simulate --games ${GAMES} --alone --jobs 1 --run`.split(' ');
    const ours = timed(() => timeArcade([...flags, `"${bot}"`]));
    const { games } = JSON.parse(ours.output) as { games: { won: boolean; steps: number }[] };
    if (!games.every(({ won }) => won)) throw new Error('The bot lost a game.');
    const moves = games.reduce((sum, { steps }) => sum + steps, 0);
    const bare = timed(() => timeCommand('', [process.execPath, '-e', ECHO, String(moves)]));

    const rows = Object.entries({ 'Referee and C++ bot': ours, 'Bare pipe echo': bare }).map(
      ([name, { seconds, cpuSeconds }]) => [name, moves / seconds, moves / cpuSeconds],
    );
    console.log(formatTable([`${moves} moves on 16×15`, 'A second', 'A CPU second'], rows));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
