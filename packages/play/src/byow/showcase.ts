import { createGame, findSeedFault, type Game } from '@sprout-arcade/byow-core';
import type { ByowState } from './controller.js';

/** Its avatar starts among many kinds of tile. */
const SHOWCASE_SEED = 845n;

/** A game to put on show where the player has none. */
export function showcaseGame(): Game {
  return createGame(SHOWCASE_SEED);
}

/** The game on screen: the one in play, the one that the digits so far would grow, or the save. */
export function gameOnShow({ session, saved }: ByowState): Game {
  if (session.screen === 'game') return session.game;
  if (session.screen === 'seed' && !findSeedFault(session.digits))
    return createGame(session.digits);
  return saved ?? showcaseGame();
}
