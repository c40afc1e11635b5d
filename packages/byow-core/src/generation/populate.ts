import type { Random } from '@sprout-arcade/random';
import { BLESSINGS } from '../content/boons.js';
import { CREATURE_DEFINITIONS, FLOORS, type CreatureKind } from '../content/creatures.js';
import { kindsOf } from '../content/definition.js';
import { isItemWith, ITEMS } from '../content/items.js';
import { createCreature, type Creature } from '../creatures.js';
import { stepsBetween } from '../map/direction.js';
import { positionOf, type Grid } from '../map/grid.js';
import { flood } from '../map/search.js';
import { HUES, touchCandle, type Shrine, type Thing } from '../things.js';
import type { Position, Size, World } from '../world.js';
import { generate } from './generate.js';

/** A floor as the players first find it. */
interface Floor {
  readonly world: World;
  readonly grid: Grid;
  readonly start: Position;
  readonly things: readonly Thing[];
  readonly creatures: readonly Creature[];
}

/** The index of the highest floor on which a kind of creature lives. */
function firstFloorOf(kind: CreatureKind): number {
  return CREATURE_DEFINITIONS[kind].perFloor.findIndex((count) => count > 0);
}

/** Creatures are placed in the order in which players first meet them. Any other changes every seed. */
const SPAWN_ORDER = kindsOf(CREATURE_DEFINITIONS).sort((a, b) => firstFloorOf(a) - firstFloorOf(b));

const SCATTERED_ITEMS = kindsOf(ITEMS).filter((kind) => isItemWith('perFloor', kind));

/** In cells. A larger floor gets more creatures and pickups, in proportion. */
const STANDARD_AREA = 80 * 30;

/** No creature starts within this many steps, so none can reach a player's first ten moves. */
const SAFE_STEPS = 22;

/** The chance that a room has a lamp, and that such a lamp starts lit. */
const LAMP_CHANCE = 0.7;
const LIT_CHANCE = 0.5;

const CANDLES = 5;
/** The touches that a shrine allows beyond those that solve it. */
const SPARE_TOUCHES = 2;

/** Scrambles a lit row by touching two candles, or three from floor 3. The same touches solve it. */
function createShrine(position: Position, depth: number, random: Random): Shrine {
  const lit = new Array<boolean>(CANDLES).fill(true);
  const solution = random.shuffle([...lit.keys()]).slice(0, depth < 3 ? 2 : 3);
  return {
    kind: 'shrine',
    ...position,
    candles: solution.reduce(touchCandle, lit),
    touches: solution.length + SPARE_TOUCHES,
    blessings: random.shuffle(kindsOf(BLESSINGS)).slice(1),
  };
}

function isAnyMarked(cells: readonly number[], marks: Uint16Array): boolean {
  for (const cell of cells) if (marks[cell] !== 0) return true;
  return false;
}

/** Digs a floor and fills it. The exit is in the room that is farthest from the start. */
export function buildFloor(size: Size, depth: number, random: Random): Floor {
  const { world, grid, rooms } = generate(size, random);
  const taken = new Set<number>();
  const things: Thing[] = [];
  const creatures: Creature[] = [];

  /** Takes one of some cells at random. At least one must still be free. */
  function claim(cells: readonly number[]): Position {
    let cell = random.pick(cells);
    while (taken.has(cell)) cell = random.pick(cells);
    taken.add(cell);
    return positionOf(grid, cell);
  }

  /** Calls `put` with a free cell of a room, unless the room is full. */
  function place(cells: readonly number[], put: (position: Position) => void): void {
    if (cells.some((cell) => !taken.has(cell))) put(claim(cells));
  }

  const startRoom = random.pick(rooms);
  const start = claim(startRoom);
  const { marks } = flood(grid, start, { maxSteps: SAFE_STEPS - 1 });
  const [farthest = startRoom, ...others] = rooms
    .filter((room) => room !== startRoom)
    .map((room) => ({ room, steps: stepsBetween(start, positionOf(grid, room[0] ?? 0)) }))
    .sort((a, b) => b.steps - a.steps)
    .map(({ room }) => room);

  things.push({ kind: depth < FLOORS ? 'stairs' : 'seed', ...claim(farthest) });
  if (depth === FLOORS) creatures.push(createCreature(0, 'warden', claim(farthest)));
  const [shrineRoom = startRoom, traderRoom = startRoom] = random.shuffle(others);
  things.push(createShrine(claim(shrineRoom), depth, random));
  things.push({ kind: 'trader', ...claim(traderRoom), sold: [] });

  // The first lamp is one or two steps from the start, where no wall can hide it.
  const nearby = startRoom.filter((cell) => marks[cell] === 2 || marks[cell] === 3);
  things.push({ kind: 'lamp', ...claim(nearby), hue: 'amber' });
  for (const room of [farthest, ...others]) {
    if (!random.chance(LAMP_CHANCE)) continue;
    const kind = random.chance(LIT_CHANCE) ? 'lamp' : 'darkLamp';
    things.push({ kind, ...claim(room), hue: random.pick(HUES) });
  }

  const scale = (size.width * size.height) / STANDARD_AREA;
  /** Each kind, repeated as often as a floor of this size should have it. */
  function repeat<Kind>(kinds: readonly Kind[], countOf: (kind: Kind) => number): Kind[] {
    return kinds.flatMap((kind) => new Array<Kind>(Math.ceil(countOf(kind) * scale)).fill(kind));
  }

  for (const kind of repeat(SCATTERED_ITEMS, (item) => ITEMS[item].perFloor)) {
    place(random.pick(rooms), (position) => things.push({ kind, ...position }));
  }
  const distantRooms = [farthest, ...others].filter((room) => !isAnyMarked(room, marks));
  const residents = repeat(
    SPAWN_ORDER,
    (kind) => CREATURE_DEFINITIONS[kind].perFloor[depth - 1] ?? 0,
  );
  for (const kind of distantRooms.length > 0 ? residents : []) {
    place(random.pick(distantRooms), (at) =>
      creatures.push(createCreature(creatures.length, kind, at)),
    );
  }
  return { world, grid, start, things, creatures };
}
