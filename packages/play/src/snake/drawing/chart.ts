import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { appleColour, MOVES_PER_COLOUR, type AppleColour } from '@sprout-arcade/snake-core';

/** The moves spent on each apple, in order. */
export interface Chart {
  readonly bars: readonly { readonly moves: number; readonly colour: AppleColour }[];
  readonly mean: number;
  /** The moves at the top of the scale: the longest bar, and at least where apples turn yellow. */
  readonly top: number;
}

/** The chart of the first `eaten` apples, or of as many of their latest as there is `room` for. */
export function chartOf(meals: readonly number[], eaten: number, room = Infinity): Chart {
  const bars = meals
    .slice(0, eaten)
    .map((move, index) => {
      const moves = move - (meals[index - 1] ?? 0);
      return { moves, colour: appleColour({ lifeTime: moves - 1 }) };
    })
    .slice(-room);
  const top = Math.max(2 * MOVES_PER_COLOUR, ...bars.map(({ moves }) => moves));
  return { bars, top, mean: (meals[eaten - 1] ?? 0) / Math.max(eaten, 1) };
}

/** The line under a chart. */
export function chartSummary({ bars, mean }: Chart, t: SnakeTranslate): string {
  const last = bars.at(-1)?.moves;
  return last ? t('chart.summary', { last, mean }) : t('chart.empty');
}
