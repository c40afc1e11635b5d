import { parseSave, SAVE_NAME, stringifySave, type Game } from '@sprout-arcade/byow-core';
import type { Host } from '../host.js';
import { openSlot, type Slot } from '../slot.js';

/** The game that `:Q` saves and `L` loads. */
export function openByowSave(host: Host): Slot<Game> {
  return openSlot(host, SAVE_NAME, { parse: parseSave, stringify: stringifySave });
}
