import type { Random } from '@sprout-arcade/random';
import { kindsOf } from '../../content/definition.js';
import { CREATURES, type CreatureKind } from '../../content/expedition/creatures.js';
import { FLOORS, type FloorDefinition } from '../../content/expedition/floors.js';
import { PLACES, type PlaceDrawing, type PlaceKind } from '../../content/expedition/places.js';
import { THINGS } from '../../content/expedition/things.js';
import { lineOf } from '../../map/areas.js';
import { DIRECTIONS, stepFrom, type Direction } from '../../map/direction.js';
import { OPEN, positionOf, SOLID, type Grid } from '../../map/grid.js';
import { flood } from '../../map/search.js';
import type { Position } from '../../world.js';
import { levelOf, type Setup } from '../setup.js';
import type { Floor } from '../state.js';
import { terrainIn } from '../tiles.js';
import { digPlan, FLOOR_SIZE, isInTheOpen, type Annex } from './plan.js';
import { rosterOf, type Roster } from './roster.js';
import { Stock } from './stock.js';

/** No creature outside a set piece starts within this many steps of the hero. */
const SAFE_STEPS = 12;
const DOZING_CHANCE = 0.4;
const LAMPS = ['lamp', 'lamp', 'darkLamp', 'darkLamp'] as const;
const TRAPS = kindsOf(THINGS).filter((kind) => THINGS[kind].trap);
/** The share of its health that a guardian has in a lair, where it is met early. */
const LAIR_HEALTH = 0.6;

/** A floor's grids for walking and for seeing. */
export function gridsOf(ground: Uint8Array, size = FLOOR_SIZE): Pick<Floor, 'grid' | 'clear'> {
  const gridOf = (blocks: 'isSolid' | 'isOpaque'): Grid => ({
    ...size,
    cells: ground.map((_, cell) => (terrainIn(ground, cell)[blocks] ? SOLID : OPEN)),
  });
  return { grid: gridOf('isSolid'), clear: gridOf('isOpaque') };
}

function choosePlaces(
  depth: number,
  { lair = 0 }: FloorDefinition,
  roster: Roster,
  random: Random,
): PlaceKind[] {
  if (depth === 1) return ['nursery'];
  const side = roster.places.slice(depth - 2, depth - 1);
  if (depth === FLOORS.length) return [...side, 'sanctum'];
  return random.chance(lair) ? [...side, 'lair'] : side;
}

/** Fills a set piece as it is drawn. */
function furnish(
  stock: Stock,
  place: PlaceKind,
  { resident, seed }: PlaceDrawing,
  { markers, porch }: Annex,
  residents: { readonly common: CreatureKind; readonly guardian: CreatureKind },
): void {
  if (place !== 'nursery') stock.put('sign', porch, { place });
  for (const [cell, character] of markers) {
    const kind = kindsOf(THINGS).find((each) => THINGS[each].glyph.character === character);
    if (kind) stock.put(kind, cell, kind === 'seed' && seed ? { seed } : {});
    if (character === 'c') stock.settle(resident ?? residents.common, cell, 'dozing');
    if (character === 'G') {
      stock.settle(residents.guardian, cell, 'idle', place === 'lair' ? LAIR_HEALTH : 1);
    }
  }
}

/** The kinds of a floor's groups, hardest last. Each list is taken in turn, so that all its kinds appear. */
function chooseGroups(
  { groups }: FloorDefinition,
  roster: Roster,
  extra: number,
  random: Random,
): CreatureKind[] {
  return kindsOf(groups).flatMap((tier) => {
    const kinds = random.shuffle(roster[tier]);
    const length = groups[tier] + (tier === 'middle' && groups.middle > 0 ? extra : 0);
    return Array.from({ length }, (_, index) => kinds[index % kinds.length] ?? []).flat();
  });
}

function settleGroups(
  stock: Stock,
  kinds: CreatureKind[],
  cells: number[],
  mixing: number,
  random: Random,
): void {
  let last: number | undefined;
  for (const kind of random.shuffle(kinds)) {
    // A healer is no threat alone, so it always joins the group before it.
    const joins: boolean =
      last !== undefined && (CREATURES[kind].heals !== undefined || random.chance(mixing));
    const middle: number | undefined = joins ? last : stock.pickFree(cells);
    if (middle === undefined) continue;
    stock.settleGroup(kind, middle, random.chance(DOZING_CHANCE) ? 'dozing' : 'idle');
    last = joins ? undefined : middle;
  }
}

/** The way with the longest view, so that no one arrives facing a wall. */
function openestWay(grid: Grid, at: Position): Direction {
  const lengthOf = (way: Direction): number => lineOf(grid, at, stepFrom(at, way), Infinity).length;
  return DIRECTIONS.reduce((best, way) => (lengthOf(way) > lengthOf(best) ? way : best));
}

/** Digs a floor and fills it. The stairs are as far from the start as can be. */
export function buildFloor(
  setup: Setup,
  depth: number,
  random: Random,
): { floor: Floor; start: Position & { readonly facing: Direction } } {
  const definition = FLOORS[depth - 1];
  if (!definition) throw new RangeError(`there is no floor ${depth}`);
  const roster = rosterOf(setup.seed);
  const level = levelOf(setup);
  const layout = roster.layouts[depth % roster.layouts.length] ?? 'halls';
  const pieces = choosePlaces(depth, definition, roster, random).map((place) => ({
    place,
    drawing: random.pick(PLACES[place]),
  }));
  const { ground, roomCells, annexes } = digPlan(
    layout,
    pieces.map(({ drawing }) => drawing),
    random,
  );
  const stock = new Stock(ground, random, level.creatureHealth / 100);
  const groups = chooseGroups(definition, roster, level.extraGroups, random);

  const zones = new Uint8Array(ground.length);
  const places: PlaceKind[] = [];
  const walkers = groups.filter((kind) => !CREATURES[kind].lurksIn && !CREATURES[kind].heals);
  pieces.forEach(({ place, drawing }, index) => {
    const annex = annexes[index];
    if (!annex) return;
    const guardian = roster.guardians[place === 'lair' ? 1 : 0] ?? 'briarKing';
    furnish(stock, place, drawing, annex, { common: walkers.at(-1) ?? 'rat', guardian });
    if (place === 'nursery' || place === 'sanctum') return;
    places.push(place);
    for (const cell of annex.cells) zones[cell] = places.length;
  });

  const { grid, clear } = gridsOf(ground);
  const drawn = annexes
    .flatMap(({ markers }) => markers)
    .find(([, character]) => character === '@');
  const first = drawn?.[0] ?? stock.pickFree(roomCells) ?? 0;
  const start = positionOf(grid, first);
  stock.reserve(first);
  const { marks } = flood(grid, start);
  const stepsTo = (cell: number): number => marks[cell] ?? 0;
  const free = roomCells.filter((cell) => stock.isFree(cell));
  if (depth < FLOORS.length) {
    stock.put(
      'stairs',
      free.reduce((best, cell) => (stepsTo(cell) > stepsTo(best) ? cell : best)),
    );
    stock.put('shrine', stock.pickFree(free));
  }

  const distant = free.filter((cell) => stepsTo(cell) > SAFE_STEPS + (drawn ? 10 : 0));
  if (places.includes('vault')) stock.put('key', stock.pickFree(distant) ?? stock.pickFree(free));
  for (const kind of [...LAMPS, 'amber', 'amber'] as const) stock.put(kind, stock.pickFree(free));
  for (const kind of ['seed', 'berries', 'oil'] as const) {
    const count = definition[kind === 'seed' ? 'seeds' : kind];
    for (let placed = 0; placed < count; placed++) stock.put(kind, stock.pickFree(free));
  }
  const open = distant.filter(
    (cell) => isInTheOpen(ground, cell) && terrainIn(ground, cell).isSoil,
  );
  for (let placed = 0; placed < definition.traps; placed++) {
    stock.put(random.pick(TRAPS), stock.pickFree(open));
  }
  settleGroups(stock, groups, distant, definition.mixing, random);

  const floor: Floor = {
    depth,
    layout,
    draught: random.pick(DIRECTIONS),
    ground,
    grid,
    clear,
    zones,
    places,
    fire: new Map(),
    spores: new Map(),
    creatures: stock.creatures,
    nextId: stock.creatures.length + 1,
    things: stock.things,
    remembered: new Uint8Array(ground.length),
    known: { ...FLOOR_SIZE, cells: new Uint8Array(ground.length) },
    dice: random.state(),
    builder: random.state(),
  };
  return { floor, start: { ...start, facing: openestWay(grid, start) } };
}
