/** A clock that stands still. Its timers run only in `advance`, so no test waits for real time. */
export function createTestClock(startMs = 1e12) {
  const timers = new Set<{ task: () => void; dueAt: number }>();
  const clock = {
    /** Changing this moves the clock, and runs no timer. */
    ms: startMs,
    now: () => clock.ms,
    setTimer(task: () => void, delayMs: number) {
      const timer = { task, dueAt: clock.ms + delayMs };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** How long each timer has still to wait. */
    delaysMs: () => [...timers].map(({ dueAt }) => dueAt - clock.ms),
    advance(ms: number) {
      clock.ms += ms;
      for (const timer of timers) if (timer.dueAt <= clock.ms && timers.delete(timer)) timer.task();
    },
  };
  return clock;
}
