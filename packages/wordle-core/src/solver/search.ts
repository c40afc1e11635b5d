import { NO_GUESS, quickBound, UNWINNABLE, type Bound } from './bounds.js';
import { FeedbackTable } from './feedback-table.js';
import { demandsOn } from './legal-guesses.js';
import { Memo, type Problem } from './memo.js';
import { byPromise } from './ordering.js';
import { Scanner, type Candidate } from './scan.js';
import { Splitter } from './splitter.js';
import { groupsOf, type AnswerSet, type Group, type Vocabulary } from './vocabulary.js';

/** In hard mode, the guesses so far. In normal mode they do not matter, and it is null. */
export type Trail = readonly (readonly Group[])[] | null;

/** Told, after each step of the outermost call, the share that is done and any better guess. */
export type Watcher = (done: number, best?: Bound) => void;

/** From this size up, a guess's classes are all raised before any is solved. */
const LARGE_SET = 100;

/**
 * Branch and bound.
 *
 * Invariant: `solve` and `tryGuess` return the exact total if it is below their cutoff, and
 * otherwise a lower bound that is at or above the cutoff. Only finished proofs reach the memo, so
 * `poll` may end a search at any point by throwing.
 */
export class Search {
  readonly vocabulary: Vocabulary;
  readonly table: FeedbackTable;
  readonly splitter: Splitter;
  readonly scanner: Scanner;
  /** Called between steps, if it is set. */
  poll: (() => void) | undefined;
  private readonly memo: Memo;

  constructor(vocabulary: Vocabulary, memo = new Memo()) {
    this.vocabulary = vocabulary;
    this.table = new FeedbackTable(vocabulary);
    this.splitter = new Splitter(this.table);
    this.scanner = new Scanner(vocabulary, this.splitter);
    this.memo = memo;
  }

  /** A set with all that is known of it without a search. The table must include its answers. */
  problem(answers: AnswerSet, left: number, trail: Trail): Problem {
    const { total, guess } = quickBound(this.splitter, answers, left);
    const demands = trail ? demandsOn(this.vocabulary.groups[answers[0] ?? 0] ?? [], trail) : 0;
    const problem = { answers, left, demands, total, guess, isScanned: false };
    if (guess === NO_GUESS && total < UNWINNABLE) this.memo.recall(problem);
    return problem;
  }

  /** The trail after one more guess. */
  extend(trail: Trail, guess: number): Trail {
    return trail && [...trail, groupsOf(this.vocabulary.words[guess] ?? '')];
  }

  /** The least total of any guess. It is left in the problem, with the guess if it is exact. */
  solve(problem: Problem, trail: Trail, cutoff: number, watch?: Watcher): number {
    if (problem.guess !== NO_GUESS || problem.total >= cutoff) return problem.total;
    this.poll?.();
    const { splitter, scanner } = this;
    let best = cutoff;
    let bestGuess = NO_GUESS;
    const attempt = ({ guess, least }: Candidate): void => {
      if (least >= best || best === problem.total) return;
      const total = this.tryGuess(problem, trail, guess, best);
      if (total >= best) return;
      best = total;
      bestGuess = guess;
    };

    // The best of the answers comes first, as it gives the scan of the rest a tight cutoff.
    const [first, ...rest] = byPromise(splitter, problem.answers, scanner.answers(problem, best));
    if (first) attempt(first);
    watch?.(0, { guess: bestGuess, total: best });
    if (best > problem.total) {
      const rivals = rest.filter(({ least }) => least < best).concat(scanner.others(problem, best));
      byPromise(splitter, problem.answers, rivals).forEach((rival, index) => {
        attempt(rival);
        watch?.((index + 1) / rivals.length, { guess: bestGuess, total: best });
      });
    }

    problem.total = best;
    problem.guess = bestGuess;
    problem.isScanned = true;
    this.memo.save(problem);
    return best;
  }

  /** The least total that starts with one guess. */
  tryGuess(
    { answers, left }: Problem,
    trail: Trail,
    guess: number,
    cutoff: number,
    watch?: Watcher,
  ): number {
    const after = this.extend(trail, guess);
    const classes = this.splitter.classes(answers, guess);
    let total = answers.length;
    for (const { length } of classes) total += 2 * length - 1;

    const open: Problem[] = [];
    for (const members of classes) {
      if (total >= cutoff) return total;
      if (members.length <= 2 && members.length < left) continue;
      const part = this.problem(members, left - 1, after);
      total += part.total - (2 * members.length - 1);
      if (part.guess === NO_GUESS) open.push(part);
    }
    if (total >= cutoff) return total;
    this.poll?.();
    open.sort((a, b) => b.answers.length - a.answers.length);

    if (answers.length >= LARGE_SET && cutoff < UNWINNABLE) {
      for (const part of open) {
        const others = total - part.total;
        total = others + this.raise(part, cutoff - others);
        if (total >= cutoff) return total;
      }
    }
    for (const part of open) {
      const others = total - part.total;
      total = others + this.solve(part, after, cutoff === UNWINNABLE ? cutoff : cutoff - others);
      if (total >= cutoff) break;
      watch?.((open.indexOf(part) + 1) / open.length);
    }
    return total;
  }

  /** Raises a bound to the least that any guess's collisions allow, or to the cutoff. */
  private raise(problem: Problem, cutoff: number): number {
    if (problem.isScanned) return problem.total;
    this.poll?.();
    let total = cutoff;
    for (const { least } of this.scanner.answers(problem, total)) total = Math.min(total, least);
    total = this.scanner.others(problem, total, 0).at(-1)?.least ?? total;
    problem.total = Math.max(problem.total, total);
    problem.isScanned = total < cutoff;
    this.memo.save(problem);
    return problem.total;
  }
}
