import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import type { Host } from '../../host.js';
import { openSlot, type Slot } from '../../slot.js';
import type { StoredFormat } from '../../stored-format.js';

/** What is remembered of one home-made deck. */
export interface DeckMemory {
  /** The order in which its symbols take their turns. */
  readonly queue?: readonly number[];
  /** The size of card that the player chose. The size for built-in sets seldom suits a short list. */
  readonly perCard?: number;
}

/** One stored memory. An import keeps this device's turns and size. */
export function deckMemoryFormat(): StoredFormat<DeckMemory> {
  const schema = z.object({ queue: z.optional(z.array(z.int())), perCard: z.optional(z.int()) });
  return {
    ...jsonFormat<DeckMemory>(schema),
    kind: 'settings',
    names: /^dobble-decks\/(?!.*\.(damaged|newer)-\d+\.json$)/,
    merge: (mine, theirs) => ({ ...theirs, ...mine }),
  };
}

/** Opens the memory of the deck with a key. */
export function openDeckMemory(host: Host, key: string): Slot<DeckMemory> {
  return openSlot(host, `dobble-decks/${key}.json`, deckMemoryFormat());
}
