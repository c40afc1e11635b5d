import { tilesOf } from './floor-tiles.js';
import { sizeOf } from './game.js';
import { seedError } from './seed.js';
import { MENU, pressKey, type Options } from './session.js';
import type { Tile } from './tiles.js';

/**
 * Types `input` at the menu, and gives the whole floor as `[x][y]`, (0, 0) at the bottom left.
 * `Q`, or `L` with no save, gives `[]`. Throws on a bad seed or size, and when a save fails.
 */
export function getWorldFromInput(input: string, options: Options = {}): Tile[][] {
  if (typeof input !== 'string') {
    throw new TypeError(`input must be a string of keys such as "N123S", not ${typeof input}`);
  }
  const checked = { ...options, ...sizeOf(options) };

  let session = MENU;
  for (const key of input) {
    const outcome = pressKey(session, key, checked);
    for (const event of outcome.events) {
      if (event.type === 'seed-refused') throw seedError(event.fault);
      if (event.type === 'unsaved') throw event.cause;
    }
    session = outcome.session;
  }

  if (session.screen === 'menu' || session.screen === 'seed') {
    throw new RangeError('the keys open no world: start with N, a seed and S (N123S), or with L');
  }
  return session.game ? tilesOf(session.game.state) : [];
}
