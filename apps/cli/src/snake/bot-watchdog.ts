// A thread of the bot's process that goes on running when the bot never returns.
import { workerData } from 'node:worker_threads';
import { hung, MAX_MEGABYTES, OUT_OF_MEMORY, report, type Fault } from './bot-report.js';

/** What the watchdog is given. */
export interface WatchdogData {
  /** Its one number counts the moves made. */
  readonly moveCount: Int32Array;
  readonly seconds: number;
  /** The process id of the `arcade` command. */
  readonly parent: number;
}

const TICK_MS = 25;

const { moveCount, seconds, parent } = workerData as WatchdogData;

function stop(fault?: Fault): void {
  try {
    if (fault) report(fault);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

let moves = 0;
// Ticks are counted, and no clock is read, so a suspended run does not look like a hung one.
let stillTicks = 0;

setInterval(() => {
  const latest = Atomics.load(moveCount, 0);
  stillTicks = latest === moves ? stillTicks + 1 : 0;
  moves = latest;
  if (process.ppid !== parent) {
    stop();
  } else if (process.memoryUsage.rss() > MAX_MEGABYTES * 2 ** 20) {
    stop(OUT_OF_MEMORY);
  } else if (stillTicks * TICK_MS > seconds * 1000) {
    stop(hung(seconds, moves));
  }
}, TICK_MS);
