import {
  activeHero,
  isGroundTile,
  pressKey,
  terrainAt,
  type Direction,
  type Session,
  type State,
} from '@sprout-arcade/byow-core';
import { gameOf } from './display.js';
import { QUARTER_TURNS, stepOnScreen } from './orientation.js';

/** The keys that turn the view by none, one, two and three quarters clockwise. */
const TURN_KEYS = ['', 'R', 'RR', 'Z'];

/** With fewer cells of ground than this ahead, a wall fills the first-person view. */
const LEAST_VIEW = 2;

/** A session with its view turned to a heading, by the keys that do so. They take no time in the game. */
export function turnTo(session: Session, heading: Direction): Session {
  const from = gameOf(session)?.state.heading ?? heading;
  const keys = TURN_KEYS[(QUARTER_TURNS[heading] - QUARTER_TURNS[from] + 4) % 4] ?? '';
  return Array.from(keys).reduce((turned, key) => pressKey(turned, key).session, session);
}

/** The cells of ground in a straight line from the active player. */
function groundTowards(state: State, heading: Direction): number {
  let count = 0;
  let cell = stepOnScreen({ ...state, heading }, activeHero(state), 'north');
  for (; cell && isGroundTile(terrainAt(state.world, cell)); count++) {
    cell = stepOnScreen({ ...state, heading }, cell, 'north');
  }
  return count;
}

/** The heading for first person to open on: the present one, or if that faces a wall, the longest view. */
function openHeading(state: State): Direction {
  if (groundTowards(state, state.heading) >= LEAST_VIEW) return state.heading;
  return (Object.keys(QUARTER_TURNS) as Direction[]).reduce(
    (best, way) => (groundTowards(state, way) > groundTowards(state, best) ? way : best),
    state.heading,
  );
}

/** A session that is turned to its `openHeading`. */
export function faceOpenGround(session: Session): Session {
  const game = gameOf(session);
  return game ? turnTo(session, openHeading(game.state)) : session;
}
