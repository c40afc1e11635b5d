import { playKey, refused, type Game, type Progress } from './game.js';
import { DIRECTIONS, directionTo, turnRight, type Direction } from './map/direction.js';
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

/**
 * Walks the first player to a cell by the shortest path over the cells shown, as a click asks. It is played
 * and recorded as movement keys. It stops for a creature in sight, so in a fight it is one step or blow.
 * On the player's own cell it uses what is there, or else waits.
 */
export function walkTo(from: Game, target: Position): Progress {
  const { heroes, things, grid, known, showsAll, isMeeting, ending } = from.state;
  if (isMeeting || ending) return { game: from, beats: [] };
  if (isSameCell(heroes[0], target)) {
    const thing = findAt(things, target);
    return playKey(from, thing && isLandmark(thing) && thing.kind !== 'seed' ? 'E' : '.');
  }
  const path = findPath(showsAll ? grid : known, heroes[0], target);
  if (!path) return refused(from, 'no-path');

  const beats: Beat[] = [];
  let game = from;
  for (const cell of path.slice(1)) {
    const step = playKey(game, keyFor(game.state, directionTo(game.state.heroes[0], cell)));
    beats.push(...step.beats);
    game = step.game;
    if (step.beats.some(isInterrupted) || !isSameCell(game.state.heroes[0], cell)) break;
  }
  return { game, beats };
}
