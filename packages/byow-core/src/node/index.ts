import { getWorldFromInput as getWorldWithStore } from '../input.js';
import type { Options } from '../session.js';
import type { Tile } from '../tiles.js';
import { createFileStore } from './file-store.js';

export { createFileStore };

/** The root entry's function, saving to `byow-save.txt` in the working folder by default. */
export function getWorldFromInput(input: string, options: Options = {}): Tile[][] {
  return getWorldWithStore(input, { ...options, store: options.store ?? createFileStore() });
}
