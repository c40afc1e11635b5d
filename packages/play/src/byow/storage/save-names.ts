import type { Host } from '../../host.js';

// The home page asks whether there is a game to continue, so this file must not import the rules.

/** Where each slot is stored. The first is the one that `:Q` writes and `L` reads. */
export const SLOT_NAMES = [
  'byow-save.txt',
  'byow-save-2.txt',
  'byow-save-3.txt',
  'byow-save-4.txt',
] as const;

/** Where the game is kept as it is played. `L` never reads it. */
export const AUTOSAVE_NAME = 'byow-autosave.txt';

/** Whether there is any text under a name, readable or not. */
export function isStored({ storage }: Host, name: string): boolean {
  try {
    return storage.read(name) !== null;
  } catch {
    return false;
  }
}

/** Whether anything is stored for Continue or Load to open, in either mode. */
export function hasByowSave(host: Host): boolean {
  return [AUTOSAVE_NAME, SLOT_NAMES[0], 'byow-expedition.txt'].some((name) => isStored(host, name));
}
