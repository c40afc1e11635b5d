import type { Random } from '@sprout-arcade/random';
import { createCreature, type Creature, type CreatureKind } from '../creatures.js';
import { stepsBetween } from '../map/direction.js';
import { positionOf, type Grid } from '../map/grid.js';
import { flood } from '../map/search.js';
import { BLESSINGS, HUES, touchCandle, type Shrine, type Thing } from '../things.js';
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

/** Who lives on each floor of a standard size, from the top. Each floor brings someone new. */
const RESIDENTS: readonly Readonly<Partial<Record<CreatureKind, number>>>[] = [
  { moth: 2, rat: 3, slug: 2 },
  { moth: 1, rat: 3, slug: 2, puffball: 3, magpie: 1 },
  { moth: 1, rat: 3, slug: 1, puffball: 2, magpie: 1, beetle: 3 },
  { rat: 2, slug: 2, puffball: 2, magpie: 1, beetle: 3, shade: 3 },
  { rat: 2, slug: 1, puffball: 3, beetle: 3, shade: 4 },
];

/** How many floors there are. The last seed lies on the lowest. */
export const FLOORS = RESIDENTS.length;

/** The pickups on each floor of a standard size. */
const SUPPLIES = { coins: 4, berries: 3, tonic: 1 } as const;

/** In cells. A larger floor gets more creatures and pickups, in proportion. */
const STANDARD_AREA = 80 * 30;

/** No creature starts within this many steps, so none can reach a player's first ten moves. */
const SAFE_STEPS = 22;

const LAMP_CHANCE = 0.7;
const LIT_CHANCE = 0.5;
const CANDLES = 5;
const SPARE_TOUCHES = 2;

/** Puts out a lit row by touching it, so that the same touches are sure to light it again. */
function createShrine(position: Position, depth: number, random: Random): Shrine {
  const lit = new Array<boolean>(CANDLES).fill(true);
  const solution = random.shuffle([...lit.keys()]).slice(0, depth < 3 ? 2 : 3);
  return {
    kind: 'shrine',
    ...position,
    candles: solution.reduce(touchCandle, lit),
    touches: solution.length + SPARE_TOUCHES,
    blessings: random.shuffle(BLESSINGS).slice(1),
  };
}

function isAnyMarked(cells: readonly number[], marks: Uint16Array): boolean {
  for (const cell of cells) if (marks[cell] !== 0) return true;
  return false;
}

/** Digs a floor and fills it. The way on is in the room that is farthest from the start. */
export function buildFloor(size: Size, depth: number, random: Random): Floor {
  const { world, grid, rooms } = generate(size, random);
  const taken = new Set<number>();
  const things: Thing[] = [];
  const creatures: Creature[] = [];

  /** Takes a cell at random. One of them must still be free. */
  function claim(cells: readonly number[]): Position {
    let cell = random.pick(cells);
    while (taken.has(cell)) cell = random.pick(cells);
    taken.add(cell);
    return positionOf(grid, cell);
  }

  /** Does something with a free cell of a room, unless the room is too crowded to find one. */
  function place(cells: readonly number[], put: (position: Position) => void): void {
    if (cells.some((cell) => !taken.has(cell))) put(claim(cells));
  }

  const home = random.pick(rooms);
  const start = claim(home);
  const { marks } = flood(grid, start, { maxSteps: SAFE_STEPS - 1 });
  const [farthest = home, ...others] = rooms
    .filter((room) => room !== home)
    .map((room) => ({ room, steps: stepsBetween(start, positionOf(grid, room[0] ?? 0)) }))
    .sort((a, b) => b.steps - a.steps)
    .map(({ room }) => room);

  things.push({ kind: depth < FLOORS ? 'stairs' : 'seed', ...claim(farthest) });
  if (depth === FLOORS) creatures.push(createCreature(0, 'warden', claim(farthest)));
  const [chapel = home, shop = home] = random.shuffle(others);
  things.push(createShrine(claim(chapel), depth, random));
  things.push({ kind: 'trader', ...claim(shop), sold: [] });

  // Nothing can hide a cell that is one or two steps away.
  const nearby = home.filter((cell) => marks[cell] === 2 || marks[cell] === 3);
  things.push({ kind: 'lamp', ...claim(nearby), hue: 'amber' });
  for (const room of [farthest, ...others]) {
    if (!random.chance(LAMP_CHANCE)) continue;
    const kind = random.chance(LIT_CHANCE) ? 'lamp' : 'darkLamp';
    things.push({ kind, ...claim(room), hue: random.pick(HUES) });
  }

  const scale = (size.width * size.height) / STANDARD_AREA;
  function repeat<Kind extends string>(counts: Partial<Record<Kind, number>>): Kind[] {
    const kinds: Kind[] = [];
    for (const [kind, count] of Object.entries(counts) as [Kind, number][]) {
      for (let made = 0; made < count * scale; made++) kinds.push(kind);
    }
    return kinds;
  }

  for (const kind of repeat(SUPPLIES)) {
    place(random.pick(rooms), (position) => things.push({ kind, ...position }));
  }
  const lairs = [farthest, ...others].filter((room) => !isAnyMarked(room, marks));
  for (const kind of lairs.length > 0 ? repeat(RESIDENTS[depth - 1] ?? {}) : []) {
    place(random.pick(lairs), (at) => creatures.push(createCreature(creatures.length, kind, at)));
  }
  return { world, grid, start, things, creatures };
}
