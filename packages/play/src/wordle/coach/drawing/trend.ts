import { capitals, GUESS_LIMIT } from '@sprout-arcade/wordle-core';
import type { WordleText } from '../../drawing/text.js';
import type { KeptReview } from '../storage/kept-reviews.js';

/** The chart has room for this many reviews. */
const MOST_CHARTED = 30;

/** The latest reviews, oldest first, with their dates and mean marks in words. */
export interface Trend {
  readonly reviews: readonly KeptReview[];
  readonly summary: string;
  readonly from: string;
  readonly to: string;
}

/** What the chart of skill and luck shows. There is none until a review is kept. */
export function trendOf(kept: readonly KeptReview[], t: WordleText): Trend | undefined {
  const reviews = kept.slice(-MOST_CHARTED);
  const [first, last] = [reviews[0], reviews.at(-1)];
  if (!first || !last) return undefined;
  const mean = (name: 'skill' | 'luck'): number =>
    reviews.reduce((sum, review) => sum + review[name], 0) / reviews.length;
  const marks = t('outside.marks', { skill: mean('skill'), luck: mean('luck') });
  return {
    reviews,
    summary: t('outside.trend', { count: reviews.length, marks }),
    from: t('date.day', { ms: first.at }),
    to: t('date.day', { ms: last.at }),
  };
}

/** A kept review as a row of a list. */
export function describeKept(kept: KeptReview, t: WordleText): { label: string; about: string } {
  const { answer, guesses, skill, luck, at } = kept;
  const score = guesses.includes(answer) ? guesses.length : 'X';
  return {
    label: `${capitals(answer)} ${score}/${GUESS_LIMIT}`,
    about: `${t('date.day', { ms: at })} · ${t('outside.marks', { skill, luck })}`,
  };
}
