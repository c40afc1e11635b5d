import type { ScoredGuess } from '../history.js';
import { GUESS_LIMIT } from '../modes.js';
import { checkClues } from '../solver/clues.js';
import { foldLetters } from '../word.js';
import { costOf } from './cost.js';
import { openerOf, type AdviceOptions, type Lexicon } from './lexicon.js';
import { Lookahead, type Breadth, type Node, type Tables } from './lookahead.js';
import { Shortlist } from './shortlist.js';
import { Splitter, type Words } from './splitter.js';
import { feedbackOf, WordCodes } from './word-codes.js';

/** Every legal word that fits some clues, in two lists that each begin with the likeliest. */
export interface Candidates {
  /** Those that are at least a tenth as likely as the likeliest. */
  readonly likely: readonly string[];
  readonly others: readonly string[];
}

/** How a game would go on from a guess. The figures rest on the weights, and prove nothing. */
export interface Forecast {
  /** Further guesses, this one included. A lost game is counted to its end. */
  readonly expected: number;
  /** Of winning within six guesses in all, from 0 to 1. */
  readonly chance: number;
  /** What advice makes least: `expected`, and 20 more guesses for a lost game. */
  readonly cost: number;
}

/** Advises on a game whose list of answers is not known. The same clues get the same advice. */
export interface Adviser {
  readonly candidates: (history: readonly ScoredGuess[]) => Candidates;
  /** The next guess, or undefined if no legal word fits. After a win it is the winning word. */
  readonly suggest: (
    history: readonly ScoredGuess[],
    options?: AdviceOptions,
  ) => string | undefined;
  /** What comes of any guess, listed or not. Throws a `RangeError` if no legal word fits. */
  readonly forecast: (
    history: readonly ScoredGuess[],
    guess: string,
    options?: Pick<AdviceOptions, 'hard'>,
  ) => Forecast;
}

/** How hard to look for a guess. The budget counts guesses scored against one word. */
export interface Effort extends Breadth {
  readonly budget: number;
}

/** What a phone can do while the player looks up. */
const QUICK: Effort = { ranked: 250, tried: 12, triedAtRisk: 150, budget: 1_500_000 };

const LIKELY_SHARE = 0.1;

/** A search leaves out the rarest words, up to this share of the weight, but keeps this many. */
const UNSEARCHED_SHARE = 0.01;
const FEWEST_SEARCHED = 60;

function checkLexicon({ words, weights, everyday, rules }: Lexicon): number {
  const { length } = foldLetters(words[0] ?? '', rules);
  if (length < 4 || length > 8) throw new RangeError('a lexicon needs words of 4 to 8 letters');
  if (weights.length !== words.length || everyday.length !== words.length) {
    throw new RangeError('weights and everyday must each have an entry for every word');
  }
  if (!weights.every((weight) => weight > 0 && Number.isFinite(weight))) {
    throw new RangeError('every weight must be a number above 0');
  }
  return length;
}

/** `createAdviser`, for the script that gives first guesses a longer search. */
export function createAdviserWith(lexicon: Lexicon, effort: Effort): Adviser {
  const { words, weights, everyday, rules } = lexicon;
  const length = checkLexicon(lexicon);
  const codes = new WordCodes(words, length, rules);
  const splitter = new Splitter(codes, weights);
  const weightOf = (word: number): number => weights[word] ?? 0;
  const likelyAmong = (some: Words): ((word: number) => boolean) => {
    const least = LIKELY_SHARE * splitter.heaviest(some);
    return (word) => weightOf(word) >= least;
  };
  const tables: Tables = {
    codes,
    splitter,
    shortlist: new Shortlist(codes, weights),
    suggestible(some) {
      const isLikely = likelyAmong(some);
      // A rare word is played only to win, so only once few words remain.
      return some.filter((word, rank) => everyday[word] === true || (rank < 3 && isLikely(word)));
    },
  };
  const all = [...words.keys()].sort((a, b) => weightOf(b) - weightOf(a));
  const familiar = all.filter((word) => everyday[word]);
  const spell = (word: number): string => words[word] ?? '';

  function fitting(history: readonly ScoredGuess[]): Words {
    checkClues(history, length, rules);
    return history.reduce<Words>(
      (rest, { guess, results }) =>
        splitter.split(codes.encode(guess), rest).get(feedbackOf(results)) ?? [],
      all,
    );
  }

  function legal(some: Words, history: readonly ScoredGuess[], isHard: boolean): Node['probes'] {
    const kept = (isHard ? history : []).reduce(
      (rest, { guess, results }) => codes.keepLegal(rest, codes.encode(guess), feedbackOf(results)),
      some,
    );
    return () => kept;
  }

  function nodeOf(history: readonly ScoredGuess[], isHard: boolean): Node {
    const rest = fitting(history);
    let [count, spare] = [rest.length, UNSEARCHED_SHARE * splitter.weigh(rest)];
    while (count > FEWEST_SEARCHED && (spare -= weightOf(rest[count - 1] ?? 0)) > 0) count--;
    const left = GUESS_LIMIT - history.length;
    return { words: rest.slice(0, count), left, probes: legal(familiar, history, isHard) };
  }

  return {
    candidates(history) {
      const rest = fitting(history);
      const count = rest.filter(likelyAmong(rest)).length;
      return { likely: rest.slice(0, count).map(spell), others: rest.slice(count).map(spell) };
    },

    suggest(history, options = {}) {
      const { hard = false, anyWord = false } = options;
      const opener = history.length === 0 ? openerOf(lexicon, options) : undefined;
      if (opener !== undefined) return opener;
      const node = nodeOf(history, hard);
      if (node.words.length === 0) return undefined;
      const probes = anyWord ? legal(all, history, hard) : node.probes;
      const search = new Lookahead(tables, node.words, hard, effort.budget);
      return spell(search.choose(node, effort, probes).guess);
    },

    forecast(history, guess, { hard = false } = {}) {
      const node = nodeOf(history, hard);
      if (node.words.length === 0) throw new RangeError('no legal word fits the clues');
      if (foldLetters(guess, rules).length !== length) {
        throw new RangeError(`"${guess}" must have ${length} letters`);
      }
      const search = new Lookahead(tables, node.words, hard, Infinity);
      const outcome = search.play(node, codes.encode(guess));
      const total = splitter.weigh(node.words);
      const chance = Math.max(0, 1 - outcome.lost / total);
      return { expected: outcome.guesses / total, chance, cost: costOf(outcome) / total };
    },
  };
}

/** An adviser for a lexicon, such as one of `loadLexicon`'s. Throws a `RangeError` if it is unsound. */
export function createAdviser(lexicon: Lexicon): Adviser {
  return createAdviserWith(lexicon, QUICK);
}
