import type { ExpeditionOptions } from '../expedition/input.js';
import type { Tile as ExpeditionTile } from '../expedition/tiles.js';
import { getWorldFromInput as getWorldWithStore, type ModeOptions } from '../input.js';
import type { Options } from '../session.js';
import type { Tile } from '../tiles.js';
import { createFileStore, createRunStore } from './file-store.js';

export { createFileStore, createRunStore };

/** The root entry's function, saving to `byow-expedition.txt` in the working folder by default. */
export function getWorldFromInput(input: string, options: ExpeditionOptions): ExpeditionTile[][];
/** The root entry's function, saving to `byow-save.txt` in the working folder by default. */
export function getWorldFromInput(
  input: string,
  options?: Options & { readonly mode?: 'classic' },
): Tile[][];
export function getWorldFromInput(
  input: string,
  options: ModeOptions = {},
): Tile[][] | ExpeditionTile[][] {
  return options.mode === 'expedition'
    ? getWorldWithStore(input, { ...options, store: options.store ?? createRunStore() })
    : getWorldWithStore(input, { ...options, store: options.store ?? createFileStore() });
}
