import { resolve } from 'node:path';
import { fitsClues, foldWord } from '@sprout-arcade/wordle-core';
import {
  createSolver,
  findClash,
  storedOpener,
  type Position,
  type Progress,
  type Solution,
  type SolveOptions,
} from '@sprout-arcade/wordle-core/solver';
import { ExitStatus, InputError } from '../../failure.js';
import { print, showProgress } from '../../output.js';
import { note, writeUserFile } from '../../user-file.js';
import { clashReason } from '../clues.js';
import { legalGuesses, readInput, type SolveFlags } from './input.js';
import type { Puzzle } from './pool.js';
import { describeSolution, noAnswerReason, progressLine } from './report.js';

/** With fewer words left, one thread is usually done before others could build their tables. */
const FEWEST_FOR_POOL = 500;
const PROGRESS_INTERVAL_MS = 200;
const TREE_VERSION = 1;

function watchProgress(): (progress: Progress) => void {
  let shownAt = performance.now();
  return (progress) => {
    if (performance.now() - shownAt < PROGRESS_INTERVAL_MS) return;
    shownAt = performance.now();
    showProgress(progressLine(progress));
  };
}

/** What a search has to show as it starts, which is its estimate unless it is stopped sooner. */
function firstSolution(position: Position, options: SolveOptions): Solution {
  let hasEstimate = false;
  return position.solve({
    ...options,
    onProgress: () => (hasEstimate = true),
    shouldStop: () => hasEstimate || options.shouldStop?.() === true,
  });
}

/** Solves on one thread or on all, whichever is quicker, and shows its progress. */
export async function solve(
  puzzle: Puzzle,
  position: Position,
  flags: SolveFlags,
): Promise<Solution> {
  const { lists, history, hard, withStrategy } = puzzle;
  const { first, timeLimit } = flags;
  const onProgress = watchProgress();
  // The clock starts with the process, so the limit covers reading the lists too.
  const msLeft = (): number => (timeLimit ?? Infinity) * 1000 - performance.now();

  const shouldStop = timeLimit === undefined ? undefined : (): boolean => msLeft() <= 0;

  const isOpening = history.length === 0 && first === undefined;
  const stored = isOpening && !flags.prove ? storedOpener(lists, { hard }) : undefined;
  if (stored?.exact) {
    return withStrategy ? position.solve({ first: stored.guess, withStrategy }) : stored;
  }

  if (first !== undefined || position.remaining.length < FEWEST_FOR_POOL) {
    return position.solve({
      first,
      withStrategy,
      shouldStop,
      onProgress: process.stderr.isTTY ? onProgress : undefined,
    });
  }

  const { solveInPool } = await import('./pool.js');
  const incumbent =
    stored && !withStrategy ? stored : firstSolution(position, { shouldStop, withStrategy });
  const ranked = incumbent.exact ? [] : position.candidates({ shouldStop });
  if (ranked.length === 0 || shouldStop?.()) return incumbent;
  const candidates = [...new Set([stored?.guess ?? incumbent.guess, ...ranked])];
  const signal =
    timeLimit === undefined ? undefined : AbortSignal.timeout(Math.max(0, Math.ceil(msLeft())));
  return solveInPool(puzzle, { candidates, incumbent, signal, onProgress });
}

async function reportNoWord(
  clues: readonly string[],
  { lists, history }: Puzzle,
  flags: SolveFlags,
): Promise<void> {
  const folded = history.map((clue) => ({ ...clue, guess: foldWord(clue.guess, lists.rules) }));
  const clash = findClash(folded);
  const legal = clash.length > 0 ? [] : await legalGuesses(lists, flags);
  const fitting = legal.filter((word) => fitsClues(word, history, lists.rules));
  process.exitCode = ExitStatus.NEGATIVE_ANSWER;
  note(clashReason(clash, clues) ?? noAnswerReason(fitting));
  const nothing = { remaining: 0, guess: null, total: null, exact: true, possible: fitting.length };
  const texts = clash.map((index) => clues[index]);
  if (flags.json) await print(`${JSON.stringify({ ...nothing, clash: texts })}\n`);
}

async function solveAndReport(clues: readonly string[], flags: SolveFlags): Promise<void> {
  const { tree, hard = false } = flags;
  const { lists, history, first } = await readInput(clues, flags);
  const puzzle = { lists, history, hard, withStrategy: tree !== undefined };
  const position = createSolver(lists).position(history, { hard });
  if (position.remaining.length === 0) return reportNoWord(clues, puzzle, flags);

  const solution = await solve(puzzle, position, { ...flags, first });
  showProgress('');
  const { guess, total, exact, strategy } = solution;
  const result = { remaining: position.remaining.length, guess, total, exact };
  // The result goes first, so that a tree that cannot be written does not cost a long proof.
  if (tree !== '-') {
    await print(
      flags.json
        ? `${JSON.stringify(result)}\n`
        : describeSolution(position, solution, first !== undefined),
    );
  }
  if (tree === undefined) return;
  const content = { version: TREE_VERSION, hard, history: clues, ...result, strategy };
  const source = resolve(tree) === resolve(flags.guesses ?? '') ? flags.guesses : flags.answers;
  await writeUserFile(tree, `${JSON.stringify(content, null, 1)}\n`, source);
}

/** Solves a position and prints the result. */
export async function runSolve(clues: readonly string[], flags: SolveFlags): Promise<void> {
  try {
    await solveAndReport(clues, flags);
  } catch (error) {
    throw error instanceof RangeError ? new InputError(`${error.message}.`) : error;
  }
}
