import { HOUR_MS, MINUTE_MS } from '../clock.js';
import { createQuota } from '../database/quota.js';
import type { Queries } from '../database/tables.js';
import { createKeyedQueue } from '../keyed-queue.js';

/** The answer to any code from an address that has tried too many wrong ones. */
const TOO_MANY_GUESSES = { refusal: 'too-many-guesses' } as const;

/** Looks up a code for someone at an address. A refusal from the store counts as a wrong code. */
export type CodeGuard<Found> = (
  code: string,
  address: string,
) => Promise<Found | typeof TOO_MANY_GUESSES>;

interface CodeGuardOptions<Found> {
  readonly db: Queries;
  readonly now: () => number;
  /** One kind of group, such as rooms. */
  readonly store: {
    readonly read: (code: string) => Promise<Found>;
    readonly count: () => Promise<number>;
  };
  /** How many codes there are. Each must be as likely as any other. */
  readonly codeCount: number;
  readonly hoursToGuess: number;
}

/** Slips come together, as a lesson starts, so an address may use this much of its time at once. */
export const GUESS_CAPACITY_MS = 90 * MINUTE_MS;

/** Fewer groups count as this many, so that a nearly empty server still limits its writes. */
const FEWEST_COUNTED = 100;

/** Counting reads the whole table, so a count is used for this long. */
const COUNT_LIFE_MS = 1000;

/**
 * How much of an address's time one wrong code uses: its chance of having been right, times
 * `hoursToGuess`. So one hit is expected in that time, however many groups are open.
 */
export function guessCostMs(open: number, codeCount: number, hoursToGuess: number): number {
  return Math.ceil((Math.max(open, FEWEST_COUNTED) / codeCount) * hoursToGuess * HOUR_MS);
}

/**
 * Limits the guessing of join codes. Once an address's quota is spent, a right code and a wrong one
 * get the same answer. All kinds of group share that quota, so a new kind gives a guesser no more.
 */
export function createCodeGuard<Found extends object>(
  options: CodeGuardOptions<Found>,
): CodeGuard<Found> {
  const { db, now, store, codeCount, hoursToGuess } = options;
  const quota = createQuota(db, now, { name: 'codes', capacityMs: GUESS_CAPACITY_MS });
  // The quota is checked and spent in one queued task, or a burst of codes would all pass the check.
  const enqueue = createKeyedQueue();
  let counted = { open: 0, at: -Infinity };

  async function countOpen(): Promise<number> {
    if (Math.abs(now() - counted.at) >= COUNT_LIFE_MS) {
      counted = { open: await store.count(), at: now() };
    }
    return counted.open;
  }

  if (hoursToGuess === 0) return (code) => store.read(code);
  return (code, address) =>
    enqueue(address, async () => {
      if (await quota.isSpent(address)) return TOO_MANY_GUESSES;
      const found = await store.read(code);
      if ('refusal' in found) {
        await quota.spend(address, guessCostMs(await countOpen(), codeCount, hoursToGuess));
      }
      return found;
    });
}
