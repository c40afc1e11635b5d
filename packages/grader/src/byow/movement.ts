import { firstFailure, type Failure } from '../sheet/sheet.js';
import { isFailure, type Builder, type Sample } from './builder.js';
import { findWalks, footingOf, MOVE_KEYS, type Walk } from './walks.js';
import { avatarsOf, describePlace, drawWorld, neighboursOf, type World } from './world.js';

const LONG_WALK = 5;

/** How many worlds a walk is tried in, while something else in the world may have stopped it. */
const MOST_TRIES = 4;

function describeAvatars(world: World): string {
  const [first, ...others] = avatarsOf(world);
  if (first === undefined)
    return `no avatar, which is "${world.legend.avatar}" unless --avatar is given`;
  return others.length > 0
    ? `${others.length + 1} avatars`
    : `the avatar at ${describePlace(world, first)}`;
}

/** What is wrong with the world after a walk. */
function judgeWalk(
  { sample, start, end }: Walk,
  world: World,
): Omit<Failure, 'input' | 'repeat'> | undefined {
  const place = (cell: number): string => describePlace(sample.world, cell);
  if (avatarsOf(world).join() !== String(end)) {
    return {
      expected: `the avatar ${end === start ? 'stays' : `goes from ${place(start)}, and ends`} at ${place(end)}`,
      actual: describeAvatars(world),
      drawing: drawWorld(world, [end], 'where the avatar should be'),
    };
  }
  if (world.kinds[start] === 'ground') return undefined;
  return {
    expected: `ground at ${place(start)}, where the avatar stood`,
    actual: `"${world.characters[start] ?? ''}"`,
    drawing: drawWorld(world, [start]),
  };
}

/** Whether something has come to the avatar's side that was not there in the new world. */
function wasMet({ sample }: Walk, world: World): boolean {
  const isPlain = footingOf({ ...sample, world })?.isPlain;
  return avatarsOf(world)
    .flatMap((cell) => neighboursOf(world, cell))
    .some(
      (cell) =>
        world.kinds[cell] === 'ground' &&
        isPlain?.(cell) === false &&
        world.characters[cell] !== sample.world.characters[cell],
    );
}

/** Tries the first of some walks, and the next only if a creature may have blocked it. */
async function checkWalk(builder: Builder, walks: readonly Walk[]): Promise<Failure | undefined> {
  let first: Failure | undefined;
  for (const walk of walks.slice(0, MOST_TRIES)) {
    const keys = walk.sample.keys + walk.moves;
    const world = await builder.build(keys);
    if (isFailure(world)) return world;
    const mismatch = judgeWalk(walk, world);
    if (!mismatch) return undefined;
    first ??= { ...builder.asked(keys), ...mismatch };
    if (!wasMet(walk, world)) break;
  }
  return first;
}

/** Checks each kind of walk that some world allows. It fails if none does, as with no avatar. */
async function checkWalks(
  builder: Builder,
  [sample]: readonly Sample[],
  kinds: readonly (readonly Walk[])[],
): Promise<Failure | undefined> {
  const possible = kinds.filter((walks) => walks.length > 0);
  if (possible.length > 0 || !sample) {
    const length = (walks: readonly Walk[]): number => walks[0]?.moves.length ?? 0;
    return firstFailure(
      possible.sort((a, b) => length(a) - length(b)),
      (walks) => checkWalk(builder, walks),
    );
  }
  return {
    ...builder.asked(sample.keys),
    expected: 'one avatar, with floor to walk on',
    actual: describeAvatars(sample.world),
    drawing: drawWorld(sample.world, []),
  };
}

/** Fails unless each key moves the avatar one tile its own way, and several keys do so in turn. */
export function checkSteps(
  builder: Builder,
  samples: readonly Sample[],
): Promise<Failure | undefined> {
  const steps = MOVE_KEYS.map((key, way) =>
    findWalks(samples, (walk, { isPlain }) => {
      const end = neighboursOf(walk.sample.world, walk.end)[way] ?? walk.end;
      return isPlain(end) ? { ...walk, moves: walk.moves + key, end } : undefined;
    }),
  );
  const long = findWalks(samples, (walk) => (walk.moves.length === LONG_WALK ? walk : undefined));
  return checkWalks(builder, samples, [...steps, long]);
}

/** Fails unless a wall stops the avatar in each direction. */
export function checkWalls(
  builder: Builder,
  samples: readonly Sample[],
): Promise<Failure | undefined> {
  const bumps = MOVE_KEYS.map((key, way) =>
    findWalks(samples, (walk) => {
      const { world } = walk.sample;
      const isWall = world.kinds[neighboursOf(world, walk.end)[way] ?? walk.end] === 'wall';
      return isWall ? { ...walk, moves: walk.moves + key } : undefined;
    }),
  );
  return checkWalks(builder, samples, bumps);
}
