import type { Blessing, Ware } from './content/boons.js';
import { kindsOf } from './content/definition.js';
import { isItemWith, ITEMS, type ItemKind } from './content/items.js';
import type { Position } from './world.js';

/** The colours that lamps come in. */
export const HUES = ['amber', 'rose', 'teal', 'violet'] as const;

/** The kinds of thing that have a state of their own, besides a position. */
const STATEFUL_KINDS = ['lamp', 'darkLamp', 'shrine', 'trader'] as const;

/** The kinds of thing that have only a position. */
export const PLAIN_THINGS = kindsOf(ITEMS).filter(
  (kind): kind is Exclude<ItemKind, (typeof STATEFUL_KINDS)[number]> =>
    !STATEFUL_KINDS.some((stateful) => stateful === kind),
);

/** The colour of a lamp. */
export type Hue = (typeof HUES)[number];

/** A lamp, lit or dark. */
export interface Lamp extends Position {
  readonly kind: 'lamp' | 'darkLamp';
  readonly hue: Hue;
}

/** A row of candles, which grants one of its blessings once they are all lit. */
export interface Shrine extends Position {
  readonly kind: 'shrine';
  readonly candles: readonly boolean[];
  /** How many more times a candle may be touched. */
  readonly touches: number;
  readonly blessings: readonly Blessing[];
}

/** The trader, who has one of each ware. */
export interface Trader extends Position {
  readonly kind: 'trader';
  readonly sold: readonly Ware[];
}

/** Something that stays where it is. None is solid, so none can cut a floor in two. */
export type Thing =
  (Position & { readonly kind: (typeof PLAIN_THINGS)[number] }) | Lamp | Shrine | Trader;

/** The item of a list that is on a cell, if any. */
export function findAt<T extends Position>(items: readonly T[], { x, y }: Position): T | undefined {
  return items.find((item) => item.x === x && item.y === y);
}

/** Whether a thing is a lamp, lit or dark. */
export function isLamp(thing: Thing): thing is Lamp {
  return thing.kind === 'lamp' || thing.kind === 'darkLamp';
}

const LANDMARKS = kindsOf(ITEMS).filter((kind) => isItemWith('isLandmark', kind));

/** A thing that exploring stops for when it comes into sight. */
export interface Landmark {
  readonly kind: (typeof LANDMARKS)[number];
}

/** Whether a thing, or a tile, is a landmark. */
export function isLandmark<T extends { readonly kind: string }>(thing: T): thing is T & Landmark {
  return LANDMARKS.some((kind) => kind === thing.kind);
}

/** A row of candles after one is touched: it and its neighbours light, or go out. */
export function touchCandle(candles: readonly boolean[], touched: number): boolean[] {
  return candles.map((isLit, index) => (Math.abs(index - touched) <= 1 ? !isLit : isLit));
}
