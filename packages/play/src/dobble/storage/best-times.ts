import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';
import type { DobbleSetup } from '../control/setup.js';

/** One stored best time. An import keeps the faster. */
export function bestTimeFormat(): StoredFormat<{ readonly ms: number }> {
  return {
    ...jsonFormat<{ readonly ms: number }>(z.object({ ms: z.int().check(z.nonnegative()) })),
    kind: 'times',
    names: /^dobble-bests\/(?!.*\.(damaged|newer)-\d+\.json$)/,
    merge: (mine, theirs) => (theirs.ms < mine.ms ? theirs : mine),
  };
}

/** Each kind of game is stored apart and read afresh, so that two tabs keep each other's bests. */
function openBestSlot(host: Host, { kind }: DobbleSetup): Slot<{ readonly ms: number }> {
  return openSlot(host, `dobble-bests/${kind}.json`, bestTimeFormat());
}

/** The best time in a kind of game. Only games against the clock have one. */
export function bestTimeOf(host: Host, setup: DobbleSetup): number | null {
  return setup.options.company === 'alone' ? (openBestSlot(host, setup).load()?.ms ?? null) : null;
}

/** Keeps a time if it is the best yet, and gives the best from before. */
export function recordTime(host: Host, setup: DobbleSetup, ms: number): number | null {
  const before = bestTimeOf(host, setup);
  if (setup.options.company === 'alone' && ms < (before ?? Infinity))
    openBestSlot(host, setup).save({ ms });
  return before;
}
