import { groundOf, groupsOf, isInSquare, neighboursOf, type World } from './world.js';

/** The floor in the assignment's picture, and in its tile set. */
const USUAL_FLOOR = ['.', '·'];

/** A patch is open if at least this share of its border is the edge or unused space. One hole is less. */
const OPEN_SHARE = 0.1;

/** The character that most of some cells show. */
export function commonest({ characters }: World, cells: readonly number[]): string {
  const counts = new Map<string, number>();
  for (const cell of cells) {
    const character = characters[cell] ?? '';
    counts.set(character, (counts.get(character) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** The characters that are certainly floor: the usual ones, or else the commonest between two walls. */
export function floorOf(world: World): string[] {
  const { characters, kinds, stride, legend } = world;
  const ground = groundOf(world).filter((cell) => !legend.outdoor.includes(characters[cell] ?? ''));
  const usual = USUAL_FLOOR.filter((floor) => ground.some((cell) => characters[cell] === floor));
  if (usual.length > 0) return usual;
  const narrow = ground.filter((cell) =>
    [1, stride].some((step) => kinds[cell - step] === 'wall' && kinds[cell + step] === 'wall'),
  );
  return [commonest(world, narrow.length > 0 ? narrow : ground)];
}

/**
 * The ground that is outdoors, which needs no walls, may reach the edge and need not be reached.
 * Each patch that is not floor votes for its main character by its size: for, if it lies open, and
 * against, if it is walled in and joins the floor as a room does. So grass round the rooms is
 * outdoors, but a tiled room that the edge cuts off is not, and nor is a hallway without walls.
 */
export function findOutdoors(world: World, floor: readonly string[]): Set<number> {
  const { characters, kinds, legend } = world;
  const isFloor = (cell: number): boolean => floor.includes(characters[cell] ?? '');
  const ground = groundOf(world);
  const votes = new Map<string, number>();

  const patches = groupsOf(
    world,
    ground.filter((cell) => !isFloor(cell)),
  ).map((cells) => {
    const patch = new Set(cells);
    const border = cells
      .flatMap((cell) => neighboursOf(world, cell))
      .filter((cell) => !patch.has(cell));
    const open = border.filter((cell) => kinds[cell] === 'unused' || kinds[cell] === 'outside');
    const isOpen = open.length >= Math.max(2, OPEN_SHARE * border.length);
    const isWide = cells.some((cell) => isInSquare(world, cell, (each) => patch.has(each)));
    const joinsFloor = border.some(isFloor);

    const character = commonest(world, cells);
    let vote = joinsFloor ? -cells.length : 0;
    if (isOpen && (isWide || !joinsFloor) && !legend.avatar.includes(character))
      vote = cells.length;
    votes.set(character, (votes.get(character) ?? 0) + vote);
    return { cells, character, isApart: vote > 0 && !joinsFloor };
  });

  return new Set([
    ...ground.filter((cell) => legend.outdoor.includes(characters[cell] ?? '')),
    ...patches.flatMap(({ cells, character, isApart }) =>
      isApart || (votes.get(character) ?? 0) > 0 || legend.outdoor.includes(character) ? cells : [],
    ),
  ]);
}
