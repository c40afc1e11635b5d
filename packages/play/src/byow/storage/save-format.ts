import { parseSave, stringifySave, type Game, type SaveReading } from '@sprout-arcade/byow-core';
import type { Format } from '../../format.js';

/** A slot parses the stored text before each write. Caching the last text skips that on every autosave. */
export function createSaveFormat(): Format<Game> {
  let last: { readonly text: string; readonly reading: SaveReading } | null = null;
  return {
    parse(text) {
      if (text !== last?.text) last = { text, reading: parseSave(text) };
      return last.reading;
    },
    stringify(value) {
      last = { text: stringifySave(value), reading: { value } };
      return last.text;
    },
  };
}
