import { createGame, findSeedFault, type State } from '@sprout-arcade/byow-core';
import type { ByowState } from './state.js';

/** It starts among many kinds of room, which fill the screen on every side of a menu. */
const BACKDROP_SEED = 428n;

/** The moment to draw: the game's; or behind a menu, a save or the world that the digits would grow. */
export function stateOnShow({ session, shown, saved, autosaved }: ByowState): State {
  if (shown) return shown;
  const isTyped = session.screen === 'seed' && !findSeedFault(session.digits);
  const game = isTyped
    ? createGame(session.digits)
    : (autosaved ?? saved ?? createGame(BACKDROP_SEED));
  // A stored game keeps its secrets. Any other floor is only scenery.
  return game.keys === '' ? { ...game.state, showsAll: true } : game.state;
}
