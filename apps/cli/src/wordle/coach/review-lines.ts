import type { WordleText } from '@sprout-arcade/play/wordle';
import {
  ESTIMATE_SIGN,
  TOP_MARK,
  type Rating,
  type ReviewCard,
  type ReviewText,
} from '@sprout-arcade/play/wordle/coach';
import { capitals, GuessResult } from '@sprout-arcade/wordle-core';
import type { Span } from '../../terminal/layout.js';
import { STYLES } from '../../terminal/palette.js';
import { letterSpan, type Palette } from '../tiles.js';

/** What each rating is counted in. */
export const PICTURES = { skill: '★', luck: '♣' };

/** The colour of a rating, which is that of one of the results. */
export function ratingStyle(name: Rating['name'], palette: Palette): Span[1] {
  const { foreground } = palette[name === 'skill' ? GuessResult.CORRECT : GuessResult.PRESENT];
  return { foreground, bold: true };
}

/** A guess on one line. A rating that is still to come leaves its room empty. */
export function cardSpans(
  card: ReviewCard,
  names: ReviewText['ratings'],
  palette: Palette,
): Span[] {
  const ratings = names.flatMap((name): Span[] => {
    const { mark = 0, isExact = true } = card.ratings.find((each) => each.name === name) ?? {};
    return [
      [` ${isExact ? ' ' : ESTIMATE_SIGN}`, STYLES.quiet],
      [PICTURES[name].repeat(mark), ratingStyle(name, palette)],
      ['·'.repeat(TOP_MARK - mark), STYLES.quiet],
    ];
  });
  return [...card.tiles.map((tile) => letterSpan(tile, palette)), ...ratings, [`  ${card.words}`]];
}

/** A card's ratings in words. */
export function nameRatings({ ratings }: ReviewCard, t: WordleText): string {
  return ratings.map(({ name, text }) => `${t(`review.${name}`)} · ${text}`).join('   ');
}

/** How the coach would have played, on one line. */
export function coachLine({ heading, rows }: NonNullable<ReviewText['coach']>): string {
  const words = rows.map((tiles) => capitals(tiles.map(({ letter }) => letter).join('')));
  return `${heading} · ${words.join(' → ')}`;
}
