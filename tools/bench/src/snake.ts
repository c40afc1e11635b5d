import {
  AUTOPILOT_NAMES,
  createAutopilot,
  simulate,
  type Autopilot,
  type AutopilotName,
  type Board,
} from '@sprout-arcade/snake-core';
import { formatTable } from './table.js';

/** Each board, and the games played on it unless the command line says otherwise. */
const TRIALS = [
  ['16x15', '200'],
  ['10x10', '200'],
  ['30x30', '4'],
];

/** One autopilot's row: seeds 1 to `games`, with the rules' own time included. */
function measure(name: AutopilotName, board: Board, games: number): (string | number)[] {
  let slowest = 0;
  const timed =
    (autopilot: Autopilot): Autopilot =>
    (view) => {
      // Plans are made when an apple appears. Timing every move would slow the quick autopilots.
      if (view.apple.lifeTime > 0) return autopilot(view);
      const start = performance.now();
      const direction = autopilot(view);
      slowest = Math.max(slowest, performance.now() - start);
      return direction;
    };

  const before = process.cpuUsage();
  const total = { wins: 0, steps: 0, score: 0 };
  for (let seed = 1; seed <= games; seed++) {
    const { won, steps, score } = simulate(timed(createAutopilot(name, board)), { seed, board });
    total.wins += Number(won);
    total.steps += steps;
    total.score += score;
  }
  const { user, system } = process.cpuUsage(before);
  if (total.wins < games) throw new Error(`${name} won only ${total.wins} of ${games} games`);
  const score = (total.score / games).toFixed(1);
  return [
    name,
    `${total.wins}/${games}`,
    total.steps / games,
    score,
    (user + system) / 1000 / games,
    slowest,
  ];
}

/** Every autopilot on the same seeds. `pnpm bench snake 16x15 20` plays 20 games on one board. */
export function run(args: string[]): void {
  for (const [size = '', games = '10'] of args.length > 0 ? [args] : TRIALS) {
    const [, cols, rows] = /^(\d+)x(\d+)$/.exec(size) ?? [];
    if (!rows || !/^[1-9]\d*$/.test(games))
      throw new Error('give a board and a number of games, as in 16x15 20');
    const board = { cols: Number(cols), rows: Number(rows) };
    const header = [
      `${board.cols}×${board.rows}`,
      'wins',
      'moves',
      'score',
      'CPU ms a game',
      'slowest move, ms',
    ];
    console.log(
      `${formatTable(
        header,
        AUTOPILOT_NAMES.map((name) => measure(name, board, Number(games))),
      )}\n`,
    );
  }
}
