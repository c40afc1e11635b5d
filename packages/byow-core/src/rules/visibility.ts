import { cellOf, UNKNOWN } from '../map/grid.js';
import { cellsInSight } from '../map/sight.js';
import { isInSight } from '../state.js';
import { isLandmark } from '../things.js';
import type { Turn } from './turn.js';

/** Works out what the players see from where they now stand, and remembers it. */
export function updateVisibility({ state, events }: Turn): void {
  const { grid, known, heroes } = state;
  const [first, second] = heroes;
  const seen = cellsInSight(grid, first);
  state.visible = second ? seen.concat(cellsInSight(grid, second)) : seen;
  if (state.visible.every((cell) => known.cells[cell] !== UNKNOWN)) return;

  const cells = known.cells.slice();
  for (const cell of state.visible) cells[cell] = grid.cells[cell] ?? UNKNOWN;
  state.known = { ...known, cells };
  for (const thing of state.things.filter(isLandmark)) {
    const cell = cellOf(grid, thing);
    if (cells[cell] !== known.cells[cell]) events.push({ type: 'spotted', kind: thing.kind });
  }
}

/** Adds a `spotted` event for each creature that is in sight for the first time. */
export function spotCreatures({ state, events }: Turn): void {
  state.creatures.forEach((creature, index) => {
    if (creature.isSpotted || !isInSight(state, creature)) return;
    state.creatures = state.creatures.with(index, { ...creature, isSpotted: true });
    events.push({ type: 'spotted', kind: creature.kind });
  });
}
