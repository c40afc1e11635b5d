import { createGame, findSeedFault, type State } from '@sprout-arcade/byow-core';
import type { ByowState } from '@sprout-arcade/play/byow';

/** The world behind the menu. It was chosen for the varied rooms around its start. */
const BACKDROP_SEED = 428n;

/** The state to draw: the game's or, behind a menu, that of a save or of the seed being typed. */
export function displayedState({ session, shown, saved, autosaved }: ByowState): State {
  if (shown) return shown;
  const isTyped = session.screen === 'seed' && !findSeedFault(session.digits);
  const game = isTyped
    ? createGame(session.digits)
    : (autosaved ?? saved ?? createGame(BACKDROP_SEED));
  // A game in progress shows only what was explored. An unplayed floor is shown whole.
  return game.keys === '' ? { ...game.state, showsAll: true } : game.state;
}
