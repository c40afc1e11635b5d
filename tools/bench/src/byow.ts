import {
  cellsInSight,
  createGame,
  findPath,
  getWorldFromInput,
  isGroundTile,
  MENU,
  parseSave,
  pressKey,
  SIGHT_RADIUS,
  stringifySave,
  terrainAt,
  type Game,
  type Position,
  type Session,
} from '@sprout-arcade/byow-core';
import { createRandom } from '@sprout-arcade/random';
import { FOV, Path } from 'rot-js';
import { Bench } from 'tinybench';
import { runFrames } from './frames.js';
import { formatTable } from './table.js';

const FLOORS = 20;
const PAIRS_A_FLOOR = 20;
const LONG_GAME_KEYS = 100_000;

/** The mean milliseconds of each task. */
function time(...tasks: (() => unknown)[]): number[] {
  const bench = new Bench({
    time: 1000,
    iterations: 5,
    warmupTime: 200,
    warmupIterations: 1,
    throws: true,
  });
  tasks.forEach((task, index) => bench.add(String(index), task));
  return bench
    .runSync()
    .map(({ result }) => (result.state === 'completed' ? result.latency.mean : NaN));
}

/** Pairs of cells on real floors, each with what either library needs to know of its floor. */
function createCases(): {
  game: Game;
  isOpen: (x: number, y: number) => boolean;
  from: Position;
  to: Position;
}[] {
  const random = createRandom(1);
  return Array.from({ length: FLOORS }, (_, seed) => createGame(BigInt(seed))).flatMap((game) => {
    const { world } = game.state;
    const cells = Array.from({ length: world.width * world.height }, (_, cell) => ({
      x: cell % world.width,
      y: Math.floor(cell / world.width),
    }));
    const open = cells.map((cell) => isGroundTile(terrainAt(world, cell)));
    const ground = cells.filter((_, cell) => open[cell]);
    const isOpen = (x: number, y: number): boolean => open[y * world.width + x] === true;
    return Array.from({ length: PAIRS_A_FLOOR }, () => ({
      game,
      isOpen,
      from: random.pick(ground),
      to: random.pick(ground),
    }));
  });
}

function compareWithRot(): void {
  const cases = createCases();
  const total = (count: (each: (typeof cases)[number]) => number) => (): number =>
    cases.reduce((sum, each) => sum + count(each), 0);
  const ourSight = total(({ game, from }) => cellsInSight(game.state.grid, from).length);
  const theirSight = total(({ isOpen, from }) => {
    let seen = 0;
    new FOV.PreciseShadowcasting(isOpen).compute(from.x, from.y, SIGHT_RADIUS, () => seen++);
    return seen;
  });
  const ourPaths = total(({ game, from, to }) => findPath(game.state.grid, from, to)?.length ?? 0);
  const theirPaths = total(({ isOpen, from, to }) => {
    let length = 0;
    new Path.AStar(to.x, to.y, isOpen, { topology: 4 }).compute(from.x, from.y, () => length++);
    return length;
  });
  if (ourPaths() !== theirPaths())
    throw new Error('the two searches found paths of different lengths');

  const row = (name: string, ours: () => number, theirs: () => number): (string | number)[] => {
    const [us = NaN, them = NaN] = time(ours, theirs).map((ms) => (1000 * ms) / cases.length);
    return [name, us, them, them / us, ours() / cases.length, theirs() / cases.length];
  };
  console.log(
    formatTable(
      ['', 'byow-core µs', 'rot-js µs', '× rot-js', 'our cells', 'their cells'],
      [
        row(`sight, radius ${SIGHT_RADIUS}`, ourSight, theirSight),
        row('path', ourPaths, theirPaths),
      ],
    ),
  );
}

function press(session: Session, keys: string): Session {
  return Array.from(keys).reduce((from, key) => pressKey(from, key).session, session);
}

function gameIn(session: Session): Game {
  if (session.screen !== 'game') throw new Error('the keys left the game');
  return session.game;
}

/** Wanders and fights at random, and undoes its way out of each death. */
function playLongGame(): Game {
  const random = createRandom(1);
  let session = press(MENU, 'N1S');
  while (gameIn(session).keys.length < LONG_GAME_KEYS) {
    const isOver = gameIn(session).state.ending !== null;
    session = press(session, isOver ? 'U'.repeat(500) : random.pick(Array.from('WASD')));
  }
  return gameIn(session);
}

function timeLongGame(): void {
  const game = playLongGame();
  const text = stringifySave(game);
  const load = (): Session => {
    const reading = parseSave(text);
    if ('fault' in reading) throw new Error(`the save is ${reading.fault}`);
    return { screen: 'game', game: reading.value, afterColon: false };
  };
  const loaded = load();
  const where = (session: Session): string => JSON.stringify(gameIn(session).state.heroes);
  const unsaved: Session = { screen: 'game', game, afterColon: false };
  const deep = 'U'.repeat(600);
  if (where(press(loaded, deep)) !== where(press(unsaved, deep)))
    throw new Error('undo went astray');

  const tasks: (readonly [string, () => unknown])[] = [
    ['save', () => stringifySave(game)],
    ['load', load],
    ['undo a step after loading', () => press(loaded, 'U')],
    ['undo 600, which replays from the start', () => press(loaded, deep)],
  ];
  const times = time(...tasks.map(([, task]) => task));
  const title = `${game.keys.length.toLocaleString('en')} keys, ${Math.round(text.length / 1000)} kB`;
  console.log(
    formatTable(
      [title, 'ms'],
      tasks.map(([name], index) => [name, times[index] ?? NaN]),
    ),
  );
}

function timeScaling(): void {
  const sizes = [
    { width: 80, height: 30 },
    { width: 250, height: 96 },
  ];
  let seed = 0;
  const times = time(...sizes.map((size) => () => getWorldFromInput(`N${++seed}S`, size)));
  const rows = sizes.map(({ width, height }, index) => {
    const ms = times[index] ?? NaN;
    return [`${width}×${height}`, ms, ms / (times[0] ?? NaN)];
  });
  console.log(formatTable(['world', 'ms', '× the first'], rows));
}

/** Sight and paths beside rot-js's, a very long game, a large world, and the cost of a frame. */
export async function run(args: string[]): Promise<void> {
  for (const part of [compareWithRot, timeLongGame, timeScaling]) {
    part();
    console.log();
  }
  await runFrames(args);
}
