import { playKey, refused, type Game, type Progress } from './game.js';
import { DIRECTIONS, directionTo, turnRight, type Direction } from './map/direction.js';
import { isOpen, OPEN, SOLID, type Grid } from './map/grid.js';
import { findPath } from './map/search.js';
import { MOVE_KEYS } from './rules/actions.js';
import { isInterrupted } from './rules/explore.js';
import type { Beat } from './rules/turn.js';
import type { State } from './state.js';
import { findAt, isLandmark } from './things.js';
import { isSameCell, type Position } from './world.js';

/** The first player's key for a direction, as the view is now turned. */
export function keyFor({ heading }: State, direction: Direction | null): string {
  const quarters = DIRECTIONS.findIndex((_, index) => turnRight(heading, index) === direction);
  return MOVE_KEYS[0].charAt(quarters);
}

/** What is known of a floor, with all the unseen cells inside its edge taken to be ground. */
function withUnseenOpen({ width, height, cells }: Grid): Grid {
  const isEdge = (cell: number): boolean =>
    cell < width || cell >= (height - 1) * width || (cell + 1) % width < 2;
  return {
    width,
    height,
    cells: cells.map((known, cell) => (known === SOLID || isEdge(cell) ? SOLID : OPEN)),
  };
}

/**
 * The cells to step on to reach a known one, or null if there is no way. Sight passes between corners where
 * feet cannot, so ground in sight may be joined to the rest by cells not yet seen. The way is then a guess.
 */
function routeTo(state: State, target: Position): { cells: Position[]; isGuess: boolean } | null {
  const shown = state.showsAll ? state.grid : state.known;
  if (!isOpen(shown, target)) return null;
  const sure = findPath(shown, state.heroes[0], target);
  const path = sure ?? findPath(withUnseenOpen(shown), state.heroes[0], target);
  return path && { cells: path.slice(1), isGuess: !sure };
}

/**
 * Walks the first player to a cell by the shortest path over the cells shown, as a click asks. It is played
 * and recorded as movement keys. It stops for a creature in sight, so in a fight it is one step or blow.
 * On the player's own cell it uses what is there, or else waits.
 */
export function walkTo(from: Game, target: Position): Progress {
  const { heroes, things, isMeeting, ending } = from.state;
  if (isMeeting || ending) return { game: from, beats: [] };
  if (isSameCell(heroes[0], target)) {
    const thing = findAt(things, target);
    return playKey(from, thing && isLandmark(thing) && thing.kind !== 'seed' ? 'E' : '.');
  }
  let route = routeTo(from.state, target);
  if (!route) return refused(from, 'no-path');

  const beats: Beat[] = [];
  let game = from;
  for (let cell = route.cells.shift(); cell; cell = route?.cells.shift()) {
    const step = playKey(game, keyFor(game.state, directionTo(game.state.heroes[0], cell)));
    beats.push(...step.beats);
    game = step.game;
    if (step.beats.some(isInterrupted) || !isSameCell(game.state.heroes[0], cell)) break;
    if (route?.isGuess) route = routeTo(game.state, target);
  }
  return { game, beats };
}
