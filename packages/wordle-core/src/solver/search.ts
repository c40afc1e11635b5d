import { leastTotal, NO_GUESS, quickBound, UNWINNABLE, type Bound } from './bounds.js';
import { FeedbackTable } from './feedback-table.js';
import { demandsOn, type Trail } from './legal-guesses.js';
import { Memo, type Problem } from './memo.js';
import { byLikelyGain, byPromise, bySize } from './ordering.js';
import { Scanner, type Candidate } from './scan.js';
import { Splitter } from './splitter.js';
import { groupsOf, type AnswerSet, type Vocabulary } from './vocabulary.js';

/** Called after each step of the outermost call, with the share that is done and the best so far. */
export type Watcher = (done: number, best?: Bound) => void;

/** A smaller class is seldom like enough to a landmark for the comparison to raise its bound. */
const SMALLEST_FOR_LANDMARKS = 16;
/** On this many answers or more, every class's bound is raised by a scan before any is solved. */
const LARGE_SET = 100;
/** On this many or more, each class is then searched for a share of the slack before any for all. */
const HUGE_SET = 500;
/** After this many openers, more are likely enough to pay for sharper ceilings. */
const OPENERS_BEFORE_CEILINGS = 8;
/**
 * A class's share of the slack grows as its size to this power, since a larger class's bound has
 * further to rise. Like the next figure, it affects only the time that a proof takes, never a total.
 */
const SHARE_EXPONENT = 1.5;
/** Each class is asked for this many times its share, to make up for those that fall short. */
const SHARE_MARGIN = 1.5;

/**
 * Improves the bounds of a guess's classes in turn, until they have risen by `slack` between them,
 * which refutes the guess. It returns the slack that is left.
 */
function tighten(
  parts: readonly Problem[],
  slack: number,
  improve: (part: Problem, cutoff: number) => void,
): number {
  let unspent = slack;
  for (let index = 0; index < parts.length && unspent > 0; index++) {
    const part = parts[index];
    if (part?.guess !== NO_GUESS) continue;
    const before = part.total;
    improve(part, before + unspent);
    unspent -= part.total - before;
  }
  return unspent;
}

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
  private openersTried = 0;

  constructor(vocabulary: Vocabulary, memo = new Memo()) {
    this.vocabulary = vocabulary;
    this.table = new FeedbackTable(vocabulary, () => this.poll?.());
    this.splitter = new Splitter(this.table);
    this.scanner = new Scanner(vocabulary, this.table, this.splitter);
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
    return trail && [...trail, groupsOf(this.vocabulary.words[guess] ?? '', this.vocabulary)];
  }

  /** The least total of any guess. It is left in the problem, with the guess if it is exact. */
  solve(problem: Problem, trail: Trail, cutoff: number, watch?: Watcher): number {
    if (problem.guess !== NO_GUESS || problem.total >= cutoff) return problem.total;
    this.poll?.();
    const { splitter, scanner } = this;
    const { answers, left } = problem;
    // No answer may take more than the guesses that are left.
    const tooMany = left * answers.length + 1;
    let best = { total: Math.min(cutoff, tooMany), guess: NO_GUESS };
    const mightWin = ({ least }: Candidate): boolean => Math.max(least, problem.total) < best.total;
    const attempt = (candidate: Candidate, done: number): void => {
      const { guess } = candidate;
      if (mightWin(candidate)) {
        const total = this.tryGuess(problem, trail, guess, best.total);
        if (total < best.total) best = { total, guess };
      }
      watch?.(done, best);
    };

    // The best of the answers comes first, as it gives the scan of the rest a tight cutoff.
    const [first, ...rest] = byPromise(splitter, answers, scanner.answers(problem, best.total));
    if (first) attempt(first, 0);
    if (problem.total < best.total) {
      const rivals = rest.filter(mightWin).concat(scanner.others(problem, best.total));
      byPromise(splitter, answers, rivals).forEach((rival, index) =>
        attempt(rival, (index + 1) / rivals.length),
      );
    }

    problem.total = best.total === tooMany ? UNWINNABLE : best.total;
    problem.guess = best.guess;
    problem.isScanned = true;
    this.memo.save(problem);
    return problem.total;
  }

  /** The least total that starts with one guess. Cheap bounds are tried before dear ones. */
  tryGuess(
    { answers, left }: Problem,
    trail: Trail,
    guess: number,
    cutoff: number,
    watch?: Watcher,
  ): number {
    this.poll?.();
    const n = answers.length;
    if (n === this.vocabulary.answerCount && ++this.openersTried === OPENERS_BEFORE_CEILINGS) {
      this.scanner.ceilings.sharpen();
    }
    this.splitter.focus(answers);
    const least = this.splitter.guessBound(guess, cutoff);
    if (least >= cutoff) return least;

    const after = this.extend(trail, guess);
    const classes = this.splitter.classes(answers, guess);
    let slack = classes.reduce(
      (rest, { length }) => rest - leastTotal(length, 0, true),
      cutoff - n,
    );

    const unsettled: Problem[] = [];
    for (let index = 0; index < classes.length && slack > 0; index++) {
      const members = classes[index] ?? [];
      if (members.length <= 2 && members.length < left) continue;
      const part = this.problem(members, left - 1, after);
      slack -= part.total - leastTotal(members.length, 0, true);
      if (part.guess === NO_GUESS) unsettled.push(part);
    }
    if (slack <= 0) return cutoff - slack;

    const parts = bySize(unsettled);
    const isLikelyToFail = slack < n;
    if (isLikelyToFail) slack = this.refute(parts, after, slack, n);
    slack = tighten(parts, slack, (part, partCutoff) => {
      this.solve(part, after, partCutoff);
      watch?.((parts.indexOf(part) + 1) / parts.length);
    });
    return cutoff - slack;
  }

  /** Tries to use up the slack of a guess on n answers without solving any class to the end. */
  private refute(parts: readonly Problem[], trail: Trail, slack: number, n: number): number {
    const { scanner, splitter } = this;
    let unspent = tighten(parts, slack, (part, cutoff) => {
      if (part.isScanned || part.answers.length < SMALLEST_FOR_LANDMARKS) return;
      const floor = leastTotal(part.answers.length, 0, true);
      splitter.focus(part.answers);
      part.total = Math.max(part.total, floor + splitter.landmarkBound(cutoff - floor));
    });
    if (unspent <= 0 || n < LARGE_SET) return unspent;

    unspent = tighten(byLikelyGain(parts), unspent, (part, cutoff) => {
      if (part.isScanned) return;
      this.poll?.();
      scanner.raise(part, cutoff);
      this.memo.save(part);
    });
    if (unspent <= 0 || n < HUGE_SET) return unspent;

    // Each further point of a class's bound costs more than the last, so many small rises are best.
    const weightOf = ({ answers, guess }: Problem): number =>
      guess === NO_GUESS ? answers.length ** SHARE_EXPONENT : 0;
    return tighten(parts, unspent, (part, cutoff) => {
      const unasked = parts
        .slice(parts.indexOf(part))
        .reduce((sum, other) => sum + weightOf(other), 0);
      const share = Math.min(1, (SHARE_MARGIN * weightOf(part)) / unasked);
      this.solve(part, trail, part.total + Math.ceil(share * (cutoff - part.total)));
    });
  }
}
