import { parseSave, stringifySave, type Game } from '@sprout-arcade/byow-core';
import type { Host } from '../host.js';
import { openSlot, type Format, type Slot } from '../slot.js';
import { SLOT_NAMES } from './save-names.js';

/** A slot reads before it writes. Knowing its own last text spares it that parse on each autosave. */
function createFormat(): Format<Game> {
  let last: { readonly text: string; readonly value: Game } | null = null;
  return {
    parse: (text) => (text === last?.text ? { value: last.value } : parseSave(text)),
    stringify(value) {
      last = { text: stringifySave(value), value };
      return last.text;
    },
  };
}

/** One stored game: by default, the one that `:Q` saves and `L` loads. */
export function openByowSave(host: Host, name: string = SLOT_NAMES[0]): Slot<Game> {
  return openSlot(host, name, createFormat());
}
