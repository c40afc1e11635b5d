import { nearestTo, stepsBetween } from '../map/direction.js';
import { cellOf } from '../map/grid.js';
import { cellsInSight } from '../map/sight.js';
import { activeHero, isInSight, type State } from '../state.js';
import { isLamp, type Lamp } from '../things.js';
import type { Position } from '../world.js';
import { refuse, replaceThing, type Turn } from './turn.js';

/** How far a lamp's light carries, in cells. */
export const LAMP_RADIUS = 5;

/** Whether the light of some lamp falls on a cell. */
export function isLamplit({ grid, things }: State, position: Position): boolean {
  return things.some(
    (thing) =>
      thing.kind === 'lamp' &&
      stepsBetween(thing, position) <= 2 * LAMP_RADIUS &&
      cellsInSight(grid, thing, LAMP_RADIUS).includes(cellOf(grid, position)),
  );
}

/** The lamp that the lamp key would switch: the nearest in sight. */
export function lampAtHand(state: State): Lamp | undefined {
  const lamps = state.things.filter(isLamp).filter((lamp) => isInSight(state, lamp));
  return nearestTo(activeHero(state), lamps);
}

/** Lights the lamp at hand, or puts it out. Says whether there was one. */
export function switchLamp(turn: Turn): boolean {
  const lamp = lampAtHand(turn.state);
  if (!lamp) {
    refuse(turn, 'no-lamp');
    return false;
  }
  const isLit = lamp.kind === 'darkLamp';
  replaceThing(turn, lamp, { ...lamp, kind: isLit ? 'lamp' : 'darkLamp' });
  turn.events.push({ type: 'switched', isLit });
  return true;
}
