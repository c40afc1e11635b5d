import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import { CONFLICT, type StoredFormat } from '../../stored-format.js';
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
  /** The queue that a home-made deck's symbols were taken from. None if it was dealt as made. */
  readonly queue?: readonly number[] | undefined;
}

/** The unfinished game, and one that waits behind it. */
interface GameSlot extends Pick<Slot<SavedGame>, 'load' | 'isOutdated'> {
  /** Stores a game. Another that is there, and can still be played, waits until this one ends. */
  readonly save: (game: SavedGame, isPlayable: (other: SavedGame) => boolean) => void;
  /** Removes the game with a seed, and brings back any that waits. Any other game stays. */
  readonly clear: (seed: number) => void;
}

/** A game waits here while one with a home-made deck is played in its place. */
const EARLIER_NAME = 'dobble-game-earlier.json';

/** Of one game, the stage that has been played for longer. */
function merge(mine: SavedGame, theirs: SavedGame): SavedGame | typeof CONFLICT {
  if (mine.seed !== theirs.seed || mine.kind !== theirs.kind) return CONFLICT;
  return theirs.ms > mine.ms ? theirs : mine;
}

/** An unfinished game. An imported one waits behind this device's, if no other is waiting. */
export function savedGameFormat(): StoredFormat<SavedGame> {
  const count = z.int().check(z.nonnegative());
  const claim = z.object({ seat: count, base: count, target: count, symbol: count, ms: count });
  const game = z.object({
    options: optionsSchema(),
    kind: z.string(),
    seed: count,
    ms: count,
    claims: z.array(claim),
    queue: z.optional(z.array(count)),
  });
  return {
    ...jsonFormat<SavedGame>(game),
    kind: 'match',
    names: /^dobble-game(-earlier)?\.json$/,
    merge,
    spareName: (_, isTaken) => (isTaken(EARLIER_NAME) ? null : EARLIER_NAME),
  };
}

/** Opens the stored unfinished game. */
export function openGameSlot(host: Host): GameSlot {
  const format = savedGameFormat();
  const [slot, earlier] = [openSlot(host, SAVE_NAME, format), openSlot(host, EARLIER_NAME, format)];
  return {
    load: slot.load,
    isOutdated: slot.isOutdated,
    save(next, isPlayable) {
      const other = slot.peek();
      const isDisplaced = other && other.seed !== next.seed && isPlayable(other);
      if (!isDisplaced || earlier.save(other)) slot.save(next);
    },
    clear(seed) {
      if (slot.peek()?.seed !== seed) return;
      const waiting = earlier.load();
      if (!waiting) slot.clear();
      else if (slot.save(waiting)) earlier.clear();
    },
  };
}
