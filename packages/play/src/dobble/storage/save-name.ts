import type { Host } from '../../host.js';

// Apart from saved-game.ts, so that the home page can ask without loading any rules or schema.

/** The name under which an unfinished game is stored. */
export const SAVE_NAME = 'dobble-game.json';

/** Whether something is stored as an unfinished game. It is checked when the game opens. */
export function hasSavedGame({ storage }: Host): boolean {
  try {
    return storage.read(SAVE_NAME) !== null;
  } catch {
    return false;
  }
}
