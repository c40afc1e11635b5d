import { APPLE_COLOURS, appleColour } from '../../apple.js';
import { DIRECTIONS, isSameCell } from '../../board.js';
import type { Round } from '../round.js';
import { destination, tileAt, tileObstacle } from '../terrain.js';

/**
 * Whether a garden's apple can no longer be reached, as when the only gate to it has shut for good.
 * The snake's own body is left out, so a game may be lost before this says so.
 */
export function isCutOff(round: Round): boolean {
  const [apple] = round.apples;
  if (round.status !== 'playing' || round.tiles.length === 0 || !apple) return false;
  const coloursToCome = APPLE_COLOURS.slice(APPLE_COLOURS.indexOf(appleColour(apple)));

  const reached = [round.snakes[0].body[0]];
  for (const from of reached) {
    for (const direction of DIRECTIONS) {
      const to = destination(round, from, direction);
      const tile = tileAt(round, to);
      const isOpen =
        tile?.kind === 'gate'
          ? coloursToCome.includes(tile.colour)
          : !tileObstacle(round, to, direction);
      if (isOpen && !reached.some((cell) => isSameCell(cell, to))) reached.push(to);
    }
  }
  return !reached.some((cell) => isSameCell(cell, apple));
}
