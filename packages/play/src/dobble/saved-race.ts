import * as z from 'zod/mini';
import type { Host } from '../host.js';
import { jsonFormat, openSlot, type Slot } from '../slot.js';
import { MATCHES_TO_WIN, type Race } from './race.js';

/** Where an unfinished race waits between visits. */
export function openRaceSlot(host: Host): Slot<Race> {
  const count = z.int().check(z.nonnegative());
  const race = z.object({
    seed: count,
    found: count.check(z.lt(MATCHES_TO_WIN)),
    mistakes: count,
    tenths: count,
    ruledOut: z.array(count),
  });
  return openSlot(host, 'dobble-race.json', jsonFormat<Race>(1, race));
}

/** Whether an unfinished race is stored. */
export function hasSavedRace(host: Host): boolean {
  return openRaceSlot(host).peek() !== null;
}
