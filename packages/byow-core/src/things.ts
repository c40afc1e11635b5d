import type { Position } from './world.js';

/** The colours that lamps come in. */
export const HUES = ['amber', 'rose', 'teal', 'violet'] as const;

/** What a shrine can grant. */
export const BLESSINGS = ['vigour', 'might', 'renewal', 'fortune'] as const;

/** What the trader sells, in the order of its keys. */
export const WARES = ['tonic', 'whetstone', 'bark', 'map'] as const;

/** The things that have nothing to them but a place. */
export const PLAIN_THINGS = ['seed', 'stairs', 'coins', 'berries', 'tonic', 'spentShrine'] as const;

/** The colour of a lamp. */
export type Hue = (typeof HUES)[number];

/** A gift from a shrine. */
export type Blessing = (typeof BLESSINGS)[number];

/** Something on sale. */
export type Ware = (typeof WARES)[number];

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

const LANDMARKS = ['stairs', 'seed', 'shrine', 'trader'] as const;

/** What is worth stopping for when it comes into sight. */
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
