import {
  activeHero,
  isGroundTile,
  pressKey,
  terrainAt,
  type Direction,
  type Position,
  type Scene,
  type Session,
} from '@sprout-arcade/byow-core';
import { QUARTER_TURNS, stepOnScreen } from './orientation.js';
import { gameOf } from './state.js';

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

/** The heading for first person to open on: the present one, or if that faces a wall, the longest view. */
export function openHeading(
  { world, heading, focus }: Pick<Scene, 'world' | 'heading' | 'focus'>,
  isOpen: (cell: Position) => boolean,
): Direction {
  function viewTowards(way: Direction): number {
    const ahead = (from: Position): Position | null =>
      stepOnScreen({ world, heading: way }, from, 'north');
    let count = 0;
    for (let cell = ahead(focus); cell && isOpen(cell); cell = ahead(cell)) count++;
    return count;
  }

  if (viewTowards(heading) >= LEAST_VIEW) return heading;
  return (Object.keys(QUARTER_TURNS) as Direction[]).reduce(
    (best, way) => (viewTowards(way) > viewTowards(best) ? way : best),
    heading,
  );
}

/** A session that is turned to its `openHeading`. */
export function faceOpenGround(session: Session): Session {
  const state = gameOf(session)?.state;
  if (!state) return session;
  const isOpen = (cell: Position): boolean => isGroundTile(terrainAt(state.world, cell));
  return turnTo(session, openHeading({ ...state, focus: activeHero(state) }, isOpen));
}
