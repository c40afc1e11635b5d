import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { median } from './percentile.js';
import { formatTable } from './table.js';
import { timeArcade, timeCommand, type Run } from './whole-process.js';

const ROUNDS = 5;
const PROOFS = [
  { name: 'SALET', first: 'salet', isHard: false },
  { name: 'SALET, hard mode', first: 'salet', isHard: true },
  { name: 'CRANE', first: 'crane', isHard: false },
];

/** A line of a `--positions` file. */
interface KnownPosition {
  readonly history: readonly string[];
  readonly total: number | null;
}

const wordsIn = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\s+/);

const medianSeconds = (runs: readonly Run[]): number =>
  median(runs.map(({ cpuSeconds }) => cpuSeconds));

/** Runs `arcade wordle solve`, which must prove its total. */
function timeSolve(args: readonly string[]): Run & { readonly total: number | null } {
  const run = timeArcade(['wordle', 'solve', ...args]);
  const { total, exact } = JSON.parse(run.output) as { total: number | null; exact: boolean };
  if (!exact) throw new Error(`"${args.join(' ')}" was not proved.`);
  return { ...run, total };
}

/** Gives the peer the same words in its own way: one file has the answers, and one has them all. */
function peerFlags(
  folder: string,
  answers: readonly string[],
  guesses: readonly string[],
): string[] {
  const write = (name: string, words: readonly string[]): string => {
    writeFileSync(join(folder, name), `${[...new Set(words)].sort().join('\n')}\n`);
    return join(folder, name);
  };
  return ['-h', write('hidden', answers), '-a', write('all', [...answers, ...guesses])];
}

function timeProofs(
  listFlags: readonly string[],
  peer?: { command: string; flags: string[] },
): void {
  const rows = PROOFS.map(({ name, first, isHard }) => {
    const ours = [];
    const theirs = [];
    // They take turns, so that a busy moment slows both alike.
    for (let round = 0; round < ROUNDS; round++) {
      ours.push(timeSolve([...listFlags, '--first', first, ...(isHard ? ['--hard'] : [])]));
      if (peer)
        theirs.push(
          timeCommand(peer.command, [...peer.flags, '-w', first, ...(isHard ? ['-H'] : [])]),
        );
    }
    const total = ours[0]?.total ?? 'none';
    const row = [
      name,
      total,
      medianSeconds(ours),
      Math.max(...ours.map(({ megabytes }) => megabytes)),
    ];
    if (!peer) return row;
    const peerTotal = Number(/Best first guess score\D*(\d+)/.exec(theirs[0]?.output ?? '')?.[1]);
    if (peerTotal !== total)
      throw new Error(`${name}: the peer's total is ${peerTotal}, not ${total}.`);
    return [...row, medianSeconds(theirs), medianSeconds(theirs) / medianSeconds(ours)];
  });
  const peerColumns = peer ? ['peer, CPU s', 'times as fast (target 3)'] : [];
  console.log(`Whole processes, medians of ${ROUNDS} runs:`);
  console.log(
    formatTable(['Proof', 'total', 'CPU s', 'peak MB (limit 300)', ...peerColumns], rows),
  );
}

function timePositions(listFlags: readonly string[], path: string): void {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  const runs = lines.map((line) => {
    const { history, total } = JSON.parse(line) as KnownPosition;
    const run = timeSolve([...listFlags, ...history]);
    if (run.total !== total)
      throw new Error(`${history.join(' ')} gave ${String(run.total)}, not ${String(total)}.`);
    return { name: history.join(' '), seconds: run.cpuSeconds };
  });
  const { name, seconds } = runs.reduce((a, b) => (a.seconds < b.seconds ? b : a));
  console.log(
    `All ${runs.length} positions match. The slowest, ${name}, took ${seconds.toFixed(2)} s of CPU.`,
  );
}

/** Times three proofs, beside Alex Selby's solver if `--peer` says how to run it. */
export function run(args: string[]): void {
  const text = { type: 'string' } as const;
  const { answers, guesses, peer, positions } = parseArgs({
    args,
    options: { answers: text, guesses: text, peer: text, positions: text },
  }).values;
  const listFlags = Object.entries({ answers, guesses }).flatMap(([flag, path]) =>
    path ? [`--${flag}`, path] : [],
  );

  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  try {
    const own = answers ? { answers: wordsIn(answers), guesses: [] } : fiveLetterWords;
    const flags = peerFlags(folder, own.answers, guesses ? wordsIn(guesses) : own.guesses);
    timeProofs(listFlags, peer ? { command: peer, flags } : undefined);
  } finally {
    rmSync(folder, { recursive: true });
  }
  if (positions) timePositions(listFlags, positions);
}
