/** The time, and timers that run on it. Tests pass a clock that they move themselves. */
export interface Clock {
  /** Milliseconds since 1970. */
  readonly now: () => number;
  /** Runs a task once, after a delay. It returns a function that cancels the task. */
  readonly setTimer: (task: () => void, delayMs: number) => () => void;
}

/** The computer's own clock. */
export const SYSTEM_CLOCK: Clock = {
  now: () => Date.now(),
  setTimer(task, delayMs) {
    const timer = setTimeout(task, delayMs);
    return () => clearTimeout(timer);
  },
};

/** Milliseconds in a minute. */
export const MINUTE_MS = 60_000;

/** Milliseconds in an hour. */
export const HOUR_MS = 60 * MINUTE_MS;
