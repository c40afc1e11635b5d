import { requireWhole } from '../arguments.js';
import { findAlike } from './sameness.js';
import type { Sides } from './sides.js';

/** The symbols that deals draw on, as numbers from 0. */
export interface SymbolPool {
  readonly count: number;
  /** Groups of which no two are dealt together. */
  readonly alike?: readonly (readonly number[])[];
}

/** Which symbols one deal uses. */
export interface Rotation {
  readonly chosen: readonly number[];
  /** The rest, of which the first has waited longest. */
  readonly waiting: readonly number[];
  /** Every symbol, those who waited first. Give it to the next deal. */
  readonly queue: readonly number[];
}

/** The pool of some symbols, with those that are alike kept apart. */
export function poolOf(symbols: readonly Sides[]): SymbolPool {
  return { count: symbols.length, alike: findAlike(symbols).map((group) => group.symbols) };
}

const everySymbol = ({ count }: SymbolPool): number[] => Array.from({ length: count }, (_, n) => n);

/** Gives a function that takes some symbols first, then the rest, passing over any like one taken. */
function createPicker(pool: SymbolPool): (first: readonly number[]) => number[] {
  const all = everySymbol(pool);
  const groupsOf = all.map((): number[] => []);
  pool.alike?.forEach((group, at) => group.forEach((symbol) => groupsOf[symbol]?.push(at)));

  return (first) => {
    const isTried = new Uint8Array(pool.count);
    const isGroupTaken = new Uint8Array(pool.alike?.length ?? 0);
    return first.concat(all).filter((symbol) => {
      const groups = groupsOf[symbol] ?? [];
      if (isTried[symbol] || groups.some((group) => isGroupTaken[group])) return false;
      isTried[symbol] = 1;
      for (const group of groups) isGroupTaken[group] = 1;
      return true;
    });
  };
}

/** How many symbols a deal can have with no two alike, whichever symbol's turn it is. */
export function mostAtOnce(pool: SymbolPool): number {
  const pick = createPicker(pool);
  const counts = [...new Set(pool.alike?.flat())].map((symbol) => pick([symbol]).length);
  return Math.min(pool.count, ...counts);
}

/**
 * Chooses `count` symbols, at most `mostAtOnce`, with no two alike. It takes them from the front of
 * the last deal's `queue`, and always takes the first, so every symbol has its turn.
 */
export function chooseSymbols(
  pool: SymbolPool,
  count: number,
  queue: readonly number[] = [],
): Rotation {
  requireWhole('count', count, 0, pool.count);
  const all = everySymbol(pool);
  const order = [...new Set([...queue.filter((symbol) => symbol in all), ...all])];
  const pick = createPicker(pool);

  // A symbol may rule out two that are unlike each other, so the queue's own order can fall short.
  for (let kept = order.length; ; kept = Math.ceil(kept / 2)) {
    const chosen = pick(order.slice(0, kept)).slice(0, count);
    if (chosen.length === count) {
      const isChosen = new Set(chosen);
      const waiting = order.filter((symbol) => !isChosen.has(symbol));
      return { chosen, waiting, queue: [...waiting, ...chosen] };
    }
    if (kept === 1) throw new RangeError(`count must be at most ${mostAtOnce(pool)}, not ${count}`);
  }
}
