import { STANDARD_BOARD, type Board, type Direction } from '@sprout-arcade/snake-core';
import {
  findWayOut,
  playMove,
  rivalMove,
  startMatch,
  startRound,
  type Field,
  type Rival,
} from '@sprout-arcade/snake-core/ways';
import { median, percentile } from './percentile.js';
import { shortestSafeMove } from './snake-baseline.js';
import { formatTable } from './table.js';

type Player = Rival | 'shortest safe path';

/** Each pairing, and the share of its games that the first player must win. */
const PAIRINGS: readonly [Rival, Player, number][] = [
  ['medium', 'easy', 0.7],
  ['hard', 'medium', 0.7],
  ['hard', 'shortest safe path', 0.9],
];
const FULL_GAMES = 200;
const LARGEST_BOARD = { cols: 30, rows: 30 };

function moveOf(player: Player, field: Field, snake: number): Direction {
  return player === 'shortest safe path'
    ? shortestSafeMove(field, snake)
    : rivalMove(player, field, snake);
}

/** Runs a task, and adds the process's CPU milliseconds meanwhile to a list. */
function timed<Result>(times: number[], task: () => Result): Result {
  const before = process.cpuUsage();
  const result = task();
  const { user, system } = process.cpuUsage(before);
  times.push((user + system) / 1000);
  return result;
}

/** Plays seeds 1 to `games`, changing sides each time, and times the first player. */
function duel(
  player: Rival,
  opponent: Player,
  games: number,
  board: Board,
): { wins: number; draws: number; times: number[] } {
  const tally = { wins: 0, draws: 0, times: [] as number[] };
  for (let seed = 1; seed <= games; seed++) {
    const side = seed % 2;
    let round = startRound({ way: 'duel', board, edges: 'walls', seed });
    while (round.status === 'playing') {
      const own = timed(tally.times, () => moveOf(player, round, side));
      const other = moveOf(opponent, round, 1 - side);
      round = playMove(round, side === 0 ? [own, other] : [other, own]);
    }
    tally.wins += Number(round.winner === side);
    tally.draws += Number(round.winner === null);
  }
  return tally;
}

const spread = (times: readonly number[]): string[] =>
  [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));

function measureRivals(games: number): void {
  const shortfalls: string[] = [];
  const rows = PAIRINGS.map(([player, opponent, share]) => {
    const { wins, draws, times } = duel(player, opponent, games, STANDARD_BOARD);
    if (wins < share * games)
      shortfalls.push(`${player} beat ${opponent} in only ${wins} of ${games}`);
    return [`${player} against ${opponent}`, `${wins}/${games}`, draws, ...spread(times)];
  });
  const fewer = Math.ceil(games / 10);
  const { wins, draws, times } = duel('hard', 'medium', fewer, LARGEST_BOARD);
  rows.push(['hard against medium, 30×30', `${wins}/${fewer}`, draws, ...spread(times)]);
  console.log(`${formatTable(['duel', 'wins', 'draws', 'CPU ms a move', '99%', 'most'], rows)}\n`);
  if (games >= FULL_GAMES && shortfalls.length > 0) throw new Error(shortfalls.join('; '));
}

/** Searches back through standard games that the easy rival lost by shutting itself in. */
function measureWayOut(games: number): void {
  const times: number[] = [];
  const found = Array.from({ length: games }, (_, index) => {
    const match = startMatch({
      way: 'standard',
      board: STANDARD_BOARD,
      edges: 'walls',
      seed: index + 1,
    });
    while (match.round().status === 'playing') match.move(rivalMove('easy', match.round(), 0));
    const wayOut = timed(times, () => findWayOut(match.record()));
    return wayOut ? [{ back: match.round().steps - wayOut.after, isProved: wayOut.isProved }] : [];
  }).flat();
  const proved = found.filter(({ isProved }) => isProved).length;
  const header = ['way out', 'found', 'proved the last', 'moves back', 'CPU ms', '99%', 'most'];
  const back = median(found.map((each) => each.back));
  console.log(
    formatTable(header, [['16×15', `${found.length}/${games}`, proved, back, ...spread(times)]]),
  );
}

/** The duel's rivals against each other, and the search for a way out. An argument sets the games. */
export function run([games = String(FULL_GAMES)]: string[]): void {
  if (!/^[1-9]\d*$/.test(games)) throw new Error('give a number of games, as in 20');
  measureRivals(Number(games));
  measureWayOut(Math.ceil(Number(games) / 4));
}
