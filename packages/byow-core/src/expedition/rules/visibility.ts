import { FIGURES } from '../../content/expedition/figures.js';
import { THINGS } from '../../content/expedition/things.js';
import { isInRadius } from '../../map/direction.js';
import { cellOf, UNKNOWN } from '../../map/grid.js';
import { cellsInSight } from '../../map/sight.js';
import { IN_LINE, VISIBLE, type State, type Thing } from '../state.js';
import { isLit, isLitByFloor, isShown, isVisible } from './senses.js';
import { record, replaceThing, subjectOf, type Turn } from './turn.js';

/** How far anyone sees something that is lit, in cells. */
const SIGHT_RADIUS = 8;

function lamplightOf({ things, clear }: State): Uint8Array {
  const lamplit = new Uint8Array(clear.cells.length);
  for (const thing of things) {
    if (thing.kind !== 'lamp') continue;
    for (const cell of cellsInSight(clear, thing, THINGS.lamp.glow?.radius)) lamplit[cell] = 1;
  }
  return lamplit;
}

function remember({ state }: Turn, cells: readonly number[]): void {
  const { ground, grid, known } = state;
  state.remembered = state.remembered.slice();
  for (const cell of cells) state.remembered[cell] = ground[cell] ?? 0;
  // Walks are planned again when `known` is replaced, so a door that opens must leave it alone.
  if (cells.every((cell) => known.cells[cell] === grid.cells[cell])) return;
  state.known = { ...known, cells: known.cells.slice() };
  for (const cell of cells) state.known.cells[cell] = grid.cells[cell] ?? UNKNOWN;
}

/** Works out what the hero sees from where they now stand, and remembers it. */
export function updateSight(turn: Turn): void {
  const { state } = turn;
  if (turn.isLightStale) state.lamplit = lamplightOf(state);
  turn.isLightStale = false;

  const { clear, hero, traits, ground, remembered } = state;
  const { width } = clear;
  const radius = Math.max(traits.darkSight, state.isLanternLit ? traits.lanternRadius : 0);
  const limit = radius * radius + radius;
  const heroRow = clear.height - 1 - hero.y;
  const sight = new Uint8Array(ground.length);
  const changed: number[] = [];
  for (const cell of cellsInSight(clear, hero, SIGHT_RADIUS)) {
    const across = (cell % width) - hero.x;
    const down = Math.floor(cell / width) - heroRow;
    const isSeen = across * across + down * down <= limit || isLitByFloor(state, cell);
    sight[cell] = isSeen ? VISIBLE : IN_LINE;
    if (isSeen && remembered[cell] !== ground[cell]) changed.push(cell);
  }
  state.sight = sight;
  if (changed.length > 0) remember(turn, changed);
}

function isFound(state: State, thing: Thing, isSearching: boolean): boolean {
  if (!isVisible(state, thing)) return false;
  if (!THINGS[thing.kind].trap) return true;
  if (isSearching) return isInRadius(state.hero, thing, FIGURES.searchSight);
  if (state.lamplit[cellOf(state.grid, thing)] === 1) return true;
  return isInRadius(state.hero, thing, FIGURES.trapSight) && isLit(state, thing);
}

/** Notes each thing and creature that is seen for the first time. A search finds traps farther off. */
export function spot(turn: Turn, isSearching = false): void {
  const { state, events } = turn;
  for (const thing of state.things) {
    if (thing.isSeen || !isFound(state, thing, isSearching)) continue;
    const { kind, x, y, place, seed } = thing;
    const { metSeeds } = state.tally;
    replaceThing(turn, thing, { ...thing, isSeen: true });
    if (seed && !metSeeds.includes(seed)) record(turn, { metSeeds: [...metSeeds, seed] });
    if (THINGS[kind].isLandmark ?? THINGS[kind].trap) {
      events.push({ type: 'found', kind, at: { x, y }, ...(place && { place }) });
    }
  }
  for (const creature of state.creatures) {
    if (creature.isSpotted || !isShown(state, creature)) continue;
    const { metCreatures } = state.tally;
    creature.isSpotted = true;
    events.push({ type: 'spotted', ...subjectOf(creature) });
    if (!metCreatures.includes(creature.kind)) {
      record(turn, { metCreatures: [...metCreatures, creature.kind] });
    }
  }
}
