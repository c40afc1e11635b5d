import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { median } from './percentile.js';
import { formatTable } from './table.js';
import { timeArcade, timeCommand, type Run } from './whole-process.js';

interface Proof {
  readonly name: string;
  /** The fixed opener. Without one, the best of all is proved, once. */
  readonly first?: string;
  readonly isHard?: boolean;
}

/** What else solves each proof, in turn with this build. */
interface Rivals {
  /** Another release's built command. */
  readonly baseline?: string;
  readonly peer?: { readonly command: string; readonly flags: readonly string[] };
}

const ROUNDS = 5;
const PROOFS: readonly Proof[] = [
  { name: 'SALET', first: 'salet' },
  { name: 'SALET, hard mode', first: 'salet', isHard: true },
  { name: 'CRANE', first: 'crane' },
  { name: 'RAISE', first: 'raise' },
  { name: 'ADIEU', first: 'adieu' },
  { name: 'AUDIO', first: 'audio' },
];

/** A line of a `--positions` file. */
interface KnownPosition {
  readonly history: readonly string[];
  readonly total: number | null;
}

const wordsIn = (path: string): string[] => readFileSync(path, 'utf8').trim().split(/\s+/);

const medianSeconds = (runs: readonly Run[]): number =>
  median(runs.map(({ cpuSeconds }) => cpuSeconds));

type SolveRun = Run & { readonly total: number | null };

/** Runs `arcade wordle solve`, which must prove its total. */
function timeSolve(args: readonly string[], arcade?: string): SolveRun {
  const run = timeArcade(['wordle', 'solve', ...args], arcade);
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

function timeProof(
  { name, first, isHard }: Proof,
  listFlags: readonly string[],
  { baseline, peer }: Rivals,
): (string | number)[] {
  const args = [
    ...listFlags,
    ...(first ? ['--first', first] : ['--prove']),
    ...(isHard ? ['--hard'] : []),
  ];
  const ours: SolveRun[] = [];
  const earlier: SolveRun[] = [];
  const theirs: SolveRun[] = [];
  // They take turns, so that a busy moment slows all alike.
  for (let round = 0; round < (first ? ROUNDS : 1); round++) {
    ours.push(timeSolve(args));
    if (baseline) earlier.push(timeSolve(args, baseline));
    if (!peer || !first) continue;
    const run = timeCommand(peer.command, [...peer.flags, '-w', first, ...(isHard ? ['-H'] : [])]);
    theirs.push({ ...run, total: Number(/Best first guess score\D*(\d+)/.exec(run.output)?.[1]) });
  }
  const total = ours[0]?.total;
  const other = [...earlier, ...theirs].find((run) => run.total !== total);
  if (other)
    throw new Error(`${name}: another total is ${String(other.total)}, not ${String(total)}.`);

  const seconds = medianSeconds(ours);
  const beside = (runs: readonly Run[]): (string | number)[] =>
    runs.length > 0 ? [medianSeconds(runs), seconds / medianSeconds(runs)] : ['', ''];
  return [
    name,
    total ?? 'none',
    seconds,
    Math.max(...ours.map(({ megabytes }) => megabytes)),
    ...(baseline ? beside(earlier) : []),
    ...(peer ? beside(theirs) : []),
  ];
}

function timeProofs(proofs: readonly Proof[], listFlags: readonly string[], rivals: Rivals): void {
  const rows = proofs.map((proof) => timeProof(proof, listFlags, rivals));
  const others = Object.entries(rivals).flatMap(([name, rival]) =>
    rival ? [`${name}, CPU s`, 'ours ÷ that'] : [],
  );
  console.log(`Whole processes, medians of ${ROUNDS} runs:`);
  console.log(formatTable(['Proof', 'total', 'CPU s', 'peak MB', ...others], rows));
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

/**
 * Times some proofs, beside another release's `--baseline FILE`, and beside Alex Selby's solver if
 * `--peer` says how to run it. `--opener` adds the proof of the best opener, which takes minutes.
 */
export function run(args: string[]): void {
  const text = { type: 'string' } as const;
  const { answers, guesses, baseline, peer, positions, opener } = parseArgs({
    args,
    options: {
      answers: text,
      guesses: text,
      baseline: text,
      peer: text,
      positions: text,
      opener: { type: 'boolean' },
    },
  }).values;
  const listFlags = Object.entries({ answers, guesses }).flatMap(([flag, path]) =>
    path ? [`--${flag}`, path] : [],
  );

  const folder = mkdtempSync(join(tmpdir(), 'arcade-bench-'));
  try {
    const own = answers ? { answers: wordsIn(answers), guesses: [] } : fiveLetterWords;
    const flags = peerFlags(folder, own.answers, guesses ? wordsIn(guesses) : own.guesses);
    const proofs = opener ? [...PROOFS, { name: 'The best opener, once' }] : PROOFS;
    timeProofs(proofs, listFlags, { baseline, peer: peer ? { command: peer, flags } : undefined });
  } finally {
    rmSync(folder, { recursive: true });
  }
  if (positions) timePositions(listFlags, positions);
}
