import { createRandom, type Seed } from '@sprout-arcade/random';
import { packCircles } from './circle-packing.js';

/** Where one symbol goes. The card has radius 1 and its centre at (0, 0); y points down. */
export interface Placement<T> {
  readonly symbol: T;
  /** The centre of the symbol's square. */
  readonly x: number;
  readonly y: number;
  /** The side of the symbol's square. */
  readonly size: number;
  /** Degrees clockwise about the centre, from 0 up to 360. */
  readonly angle: number;
}

const MAX_SYMBOLS = 128;

/** The blank ring at the card's edge, in card radii. */
const MARGIN = 0.04;

/** The part of its circle's width that a symbol takes. The rest keeps neighbours apart. */
const FILL = 0.94;

/** The width of the smallest symbol against the largest, before gaps are filled. */
const SMALLEST = 0.45;

/**
 * Spreads 1 to 128 symbols over a round card at varied sizes and angles, in the order given. A
 * symbol's ink must lie within the circle that touches its square's sides, as a `Picture`'s does.
 */
export function layoutCard<T>(
  symbols: readonly T[],
  { seed }: { readonly seed: Seed },
): Placement<T>[] {
  const count = symbols.length;
  if (!(count >= 1 && count <= MAX_SYMBOLS)) {
    throw new RangeError(`symbols must hold from 1 to ${MAX_SYMBOLS} symbols, not ${count}`);
  }
  const random = createRandom(seed);

  // Even steps, dealt at random, give every card the whole range. Independent draws would bunch.
  const steps = symbols.map((_, step) => step);
  const sizes = steps.map((step) => 1 - ((1 - SMALLEST) * step) / Math.max(count - 1, 1));
  const angles = random.shuffle(steps.map((step) => ((step + random.float()) * 360) / count));

  const reach = 1 - MARGIN;
  return packCircles(random.shuffle(sizes), random).map(({ x, y, radius }, index) => ({
    symbol: symbols[index] as T,
    x: x * reach,
    y: y * reach,
    size: 2 * radius * reach * FILL,
    angle: angles[index] ?? 0,
  }));
}
