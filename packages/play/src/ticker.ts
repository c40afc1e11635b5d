/** Turns the uneven frames of a screen into a steady number of ticks a second. */
export interface Ticker {
  /** How many ticks fall due in the next `elapsedMs`, at `rate` ticks a second. */
  readonly advance: (elapsedMs: number, rate: number) => number;
  /** How far the time is from the last tick to the next, from 0 up to 1. */
  readonly progress: () => number;
  readonly reset: () => void;
}

/** A longer gap between frames is a stall, and a game must not race to catch up with it. */
const LONGEST_FRAME_MS = 250;

/** Frame times such as 1000 / 144 do not add up exactly. */
const ROUNDING_SLACK = 1e-9;

/** A ticker with no time owed. */
export function createTicker(): Ticker {
  let owed = 0;

  function advance(elapsedMs: number, rate: number): number {
    owed += (Math.min(Math.max(elapsedMs, 0), LONGEST_FRAME_MS) * rate) / 1000;
    const ticks = Math.floor(owed + ROUNDING_SLACK);
    owed -= ticks;
    return ticks;
  }

  return { advance, progress: () => Math.max(owed, 0), reset: () => void (owed = 0) };
}
