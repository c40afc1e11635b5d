import { capitals, type LetterRules } from '@sprout-arcade/wordle-core';
import { tilesOf, type Tile } from '../../drawing/board.js';
import { listOf, type WordleText } from '../../drawing/text.js';
import { isProved, isRisky, isSure, luckMark, skillOf, TOP_MARK } from '../control/ratings.js';
import type { Comparison } from '../control/comparison.js';
import type { Turn } from '../control/turns.js';
import { describeCandidates, nameWords } from './word-list.js';

/** It stands before a figure that is not proved. Nothing marks the others. */
export const ESTIMATE_SIGN = '≈';

/** An opened row names no more words than this. */
const MOST_LISTED = 120;

/** A search that has not ended warns only where its best chance of a win is below this. */
const DOUBTFUL_CHANCE = 0.9;

/** Skill or luck, as so many pictures out of `TOP_MARK`, and in a word. */
export interface Rating {
  readonly name: 'skill' | 'luck';
  readonly mark: number;
  readonly text: string;
  readonly isExact: boolean;
}

/** What a review is of, as far as its cards need to know. */
export interface ReviewSubject {
  readonly rules?: LetterRules;
  readonly ratings: readonly Rating['name'][];
  /** Whether any legal word may have been hidden, so that some of the words are likelier. */
  readonly isOutside: boolean;
}

/** All that a view shows of one guess. */
export interface ReviewCard {
  readonly tiles: readonly Tile[];
  readonly words: string;
  /** The words before and after, from 0 to 1 on a logarithmic scale that the first guess fills. */
  readonly bar: { readonly before: number; readonly after: number };
  readonly ratings: readonly Rating[];
  /** A clearly better guess and why, and any risk of losing. Each is one sentence. */
  readonly remarks: readonly string[];
  /** What the row opens to: the guesses to expect, and the words that remained. */
  readonly details: readonly string[];
}

const MARK_NAMES = ['1', '2', '3', '4', '5'] as const;

const marked = (text: string, isExact: boolean): string =>
  isExact ? text : `${ESTIMATE_SIGN}\u00A0${text}`;

function rate(name: Rating['name'], mark: number, isExact: boolean, t: WordleText): Rating {
  return {
    name,
    mark,
    isExact,
    text: marked(t(`${name}.${MARK_NAMES[mark - 1] ?? '1'}`), isExact),
  };
}

/** Why the best guess was better, in one sentence, if it was another word. */
export function describeReason({ best, reason }: Comparison, t: WordleText): string | undefined {
  if (!reason) return undefined;
  const word = capitals(best.guess);
  if (!('letters' in reason)) return t(`reason.${reason.code}`, { word });
  const letters = listOf(reason.letters.map(capitals), t);
  return t(`reason.${reason.code}`, { word, letters, best: reason.best, yours: reason.yours });
}

type Risk = 'unwinnable' | 'risky' | 'riskier' | 'doubtful';

function riskOf({ yours, best }: Comparison): Risk | undefined {
  if (best.isExact && !isSure(best)) return 'unwinnable';
  if (isRisky(yours, best)) return yours.isExact ? 'risky' : 'riskier';
  return best.chance < DOUBTFUL_CHANCE ? 'doubtful' : undefined;
}

/** A risk that lasts for several turns is named only at the first. */
function describeRisk(
  comparison: Comparison,
  previous: Comparison | undefined,
  t: WordleText,
): string[] {
  const risk = riskOf(comparison);
  return risk && risk !== (previous && riskOf(previous)) ? [t(`review.${risk}`)] : [];
}

function describeFigures({ yours, best }: Comparison, t: WordleText): string {
  const [mine = '', other = ''] = [yours, best].map((evaluation) =>
    marked(t('review.figure', { expected: evaluation.expected }), isProved(evaluation)),
  );
  return yours.guess === best.guess
    ? t('review.expectedBest', { yours: mine })
    : t('review.expected', { yours: mine, best: other, word: capitals(best.guess) });
}

function describeComparison(
  comparison: Comparison,
  previous: Comparison | undefined,
  t: WordleText,
): Pick<ReviewCard, 'ratings' | 'remarks' | 'details'> {
  const { yours, best } = comparison;
  const mark = skillOf(yours, best);
  const reason = mark < TOP_MARK ? describeReason(comparison, t) : undefined;
  return {
    ratings: [rate('skill', mark, isProved(yours) && isProved(best), t)],
    remarks: [...(reason ? [reason] : []), ...describeRisk(comparison, previous, t)],
    details: [describeFigures(comparison, t)],
  };
}

function describeRemaining(
  { remaining, after }: Turn,
  isOutside: boolean,
  t: WordleText,
): string[] {
  if (after === 0) return [];
  if (isOutside) return describeCandidates(remaining, MOST_LISTED, t);
  return [
    t('words.remained', { count: after, words: nameWords(remaining.likely, MOST_LISTED, t) }),
  ];
}

/** A card for each of a board's turns. */
export function reviewCards(
  turns: readonly Turn[],
  { rules, ratings, isOutside }: ReviewSubject,
  t: WordleText,
): ReviewCard[] {
  const scale = (count: number): number => Math.log1p(count) / Math.log1p(turns[0]?.before ?? 1);
  return turns.map((turn, index) => {
    const { before, after, luck, comparison, remaining } = turn;
    const judged = comparison
      ? describeComparison(comparison, turns[index - 1]?.comparison, t)
      : { ratings: [], remarks: [], details: [] };
    const lucky = ratings.includes('luck') ? [rate('luck', luckMark(luck), true, t)] : [];
    const words = t(after > 0 ? 'review.words' : 'review.found', { count: before, after });
    const count = remaining.likely.length;
    return {
      tiles: tilesOf(turn, rules),
      words: count < after ? t('review.likely', { words, count }) : words,
      bar: { before: scale(before), after: scale(after) },
      ratings: [...judged.ratings, ...lucky],
      remarks: judged.remarks,
      details: [...judged.details, ...describeRemaining(turn, isOutside, t)],
    };
  });
}
