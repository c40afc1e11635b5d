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

/** A thing that is worth stopping for when it comes into sight. */
export type Landmark = Thing & { readonly kind: 'stairs' | 'seed' | 'shrine' | 'trader' };

/** Whether a thing is a landmark. */
export function isLandmark(thing: Thing): thing is Landmark {
  const { kind } = thing;
  return kind === 'stairs' || kind === 'seed' || kind === 'shrine' || kind === 'trader';
}

/** A row of candles after one is touched: it and its neighbours light, or go out. */
export function touchCandle(candles: readonly boolean[], touched: number): boolean[] {
  return candles.map((isLit, index) => isLit !== Math.abs(index - touched) <= 1);
}
