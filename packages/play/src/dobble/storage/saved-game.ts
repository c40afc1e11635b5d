import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { TimedClaim } from '../control/game.js';
import type { DobbleOptions } from '../control/options.js';
import { optionsSchema } from './options.js';
import { SAVE_NAME } from './save-name.js';

/** What it takes to play a game again up to where it was left. */
export interface SavedGame {
  readonly options: DobbleOptions;
  readonly kind: string;
  readonly seed: number;
  readonly ms: number;
  readonly claims: readonly TimedClaim[];
}

/** The slot that stores an unfinished game. */
export function openGameSlot(host: Host): Slot<SavedGame> {
  const count = z.int().check(z.nonnegative());
  const claim = z.object({ seat: count, base: count, target: count, symbol: count, ms: count });
  const game = z.object({
    options: optionsSchema(),
    kind: z.string(),
    seed: count,
    ms: count,
    claims: z.array(claim),
  });
  return openSlot(host, SAVE_NAME, jsonFormat<SavedGame>(game));
}
