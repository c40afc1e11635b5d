import { restoreRandom } from '@sprout-arcade/random';
import { BLESSINGS, WARES } from '../content/boons.js';
import { ATTACKS, CREATURES, FLOORS } from '../content/creatures.js';
import { kindsOf } from '../content/definition.js';
import { MOODS, type Creature } from '../creatures.js';
import { DIRECTIONS } from '../map/direction.js';
import { gridOf, isOpen, OPEN, UNKNOWN, type Grid } from '../map/grid.js';
import { encounterOf } from '../rules/encounters.js';
import { updateVisibility } from '../rules/visibility.js';
import { beginTurn } from '../rules/turn.js';
import type { Party, State } from '../state.js';
import { HUES, PLAIN_THINGS, type Thing } from '../things.js';
import { terrainOf } from '../tiles.js';
import { checkSize, type World } from '../world.js';
import { ensure, fields, integer, list, oneOf, text, type Reader } from './readers.js';

const SEEN = 'x';
const UNSEEN = ' ';

const count = integer();
const flag = oneOf([true, false]);
const direction = oneOf(DIRECTIONS);
const PLACE = { x: count, y: count };

const readStream: Reader<State['dice']> = (value) =>
  restoreRandom(list(integer(-Infinity))(value)).state();

const readCreature = fields<Creature>({
  id: count,
  kind: oneOf(kindsOf(CREATURES)),
  ...PLACE,
  health: integer(1),
  mood: oneOf(MOODS),
  rest: count,
  windUp: oneOf([...ATTACKS, null]),
  aim: list(fields(PLACE)),
  loot: count,
  isSpotted: flag,
});

const readPlain = fields({ kind: oneOf(PLAIN_THINGS), ...PLACE });
const readLamp = fields({ kind: oneOf(['lamp', 'darkLamp']), ...PLACE, hue: oneOf(HUES) });
const THING_READERS = new Map<unknown, Reader<Thing>>([
  ['lamp', readLamp],
  ['darkLamp', readLamp],
  ['trader', fields({ kind: oneOf(['trader']), ...PLACE, sold: list(oneOf(kindsOf(WARES))) })],
  [
    'shrine',
    fields({
      kind: oneOf(['shrine']),
      ...PLACE,
      candles: list(flag),
      touches: count,
      blessings: list(oneOf(kindsOf(BLESSINGS))),
    }),
  ],
]);

function readThing(value: unknown): Thing {
  const { kind } = fields({ kind: String })(value);
  return (THING_READERS.get(kind) ?? readPlain)(value);
}

function readTerrainRow(value: unknown): string {
  ensure(typeof value === 'string');
  for (let x = 0; x < value.length; x++) ensure(terrainOf(value.charCodeAt(x)) !== undefined);
  return value;
}

const readFields = fields({
  depth: integer(1, FLOORS),
  turn: count,
  world: fields<World>({ width: count, height: count, rows: list(readTerrainRow) }),
  known: list(text(/^[ x]*$/)),
  heroes: list(fields({ ...PLACE, facing: direction })),
  active: oneOf([0, 1]),
  party: fields<Party>({
    health: count,
    maxHealth: integer(1),
    strength: integer(1),
    armour: count,
    coins: count,
    tonics: count,
    defeated: count,
  }),
  creatures: list(readCreature),
  things: list(readThing),
  isMeeting: flag,
  ending: oneOf(['won', 'died', null]),
  heading: direction,
  showsAll: flag,
  showsPaths: flag,
  builder: readStream,
  dice: readStream,
});

/** A state as a save holds it. Derived fields are left out, and the maps are text. */
type Snapshot = Omit<State, 'grid' | 'known' | 'visible'> & { readonly known: string[] };

/** A state, ready for JSON. */
export function snapshotOf(state: State): Snapshot {
  const { width, cells } = state.known;
  const known = state.world.rows.map((_, line) => {
    let row = '';
    for (let x = 0; x < width; x++) row += cells[line * width + x] === UNKNOWN ? UNSEEN : SEEN;
    return row.trimEnd();
  });
  const { depth, turn, party, heroes, active, isMeeting, ending, heading, showsAll } = state;
  const { showsPaths, builder, dice, world, creatures, things } = state;
  return {
    depth,
    turn,
    party,
    heroes,
    active,
    isMeeting,
    ending,
    heading,
    showsAll,
    showsPaths,
    builder,
    dice,
    world,
    known,
    creatures,
    things,
  };
}

/** Sight and search check no bounds, so a world that is open at its edge is refused. */
function checkedGrid(world: World): Grid {
  const { width, height, rows } = world;
  checkSize(world);
  ensure(rows.length === height && rows.every((row) => row.length === width));
  const grid = gridOf(world);
  const { cells } = grid;
  ensure(!cells.subarray(0, width).includes(OPEN) && !cells.subarray(-width).includes(OPEN));
  for (let cell = width; cell < cells.length; cell += width) {
    ensure(cells[cell] !== OPEN && cells[cell - 1] !== OPEN);
  }
  return grid;
}

function knownPartOf(grid: Grid, rows: readonly string[]): Grid {
  const { width, height } = grid;
  ensure(rows.length === height && rows.every((row) => row.length <= width));
  const cells = new Uint8Array(grid.cells.length);
  rows.forEach((row, line) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === SEEN) cells[line * width + x] = grid.cells[line * width + x] ?? UNKNOWN;
    }
  });
  return { width, height, cells };
}

/** Reads and checks what `snapshotOf` gave. */
export function readSnapshot(value: unknown): State {
  const read = readFields(value);
  const { heroes, creatures, things, party } = read;
  const grid = checkedGrid(read.world);
  const [first, second] = heroes;
  ensure(first !== undefined && heroes.length <= 2 && read.active < heroes.length);
  ensure(party.health <= party.maxHealth && (party.health === 0) === (read.ending === 'died'));
  ensure(read.depth < FLOORS || things.every(({ kind }) => kind !== 'stairs'));
  const placed = [...heroes, ...creatures, ...things, ...creatures.flatMap(({ aim }) => aim)];
  ensure(placed.every((position) => isOpen(grid, position)));

  const turn = beginTurn({
    ...read,
    grid,
    known: knownPartOf(grid, read.known),
    visible: [],
    heroes: second ? [first, second] : [first],
  });
  updateVisibility(turn);
  ensure(read.isMeeting === (encounterOf(turn.state) !== null));
  return turn.state;
}
