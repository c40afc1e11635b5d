import { exitsOf, type Layout } from './layout.js';
import {
  avatarsOf,
  describePlace,
  groundOf,
  groupsOf,
  isInSquare,
  neighboursOf,
  type Kind,
  type World,
} from './world.js';

/** The assignment's rules for one world, each as what is expected. */
export const RULES = {
  edge: 'no floor on the world’s edge',
  'missing-wall': 'a wall between any floor and unused space',
  unreachable: 'every room and hallway can be reached',
  'dead-end': 'no hallway is a dead end',
  'too-few': 'at least two rooms, and two hallways that are one tile wide',
  'no-rectangle': 'some rooms are rectangular',
} as const;

/** Something that is wrong with a world, or that the assignment advises against. */
export interface Finding<Code extends string = string> {
  readonly code: Code;
  readonly message: string;
  readonly cells: readonly number[];
}

/** The verdict on one world. It is valid if it has no problems. */
export interface Verdict {
  readonly problems: readonly Finding<keyof typeof RULES>[];
  readonly warnings: readonly Finding<'sparse' | 'alcove' | 'no-turn'>[];
}

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

/** What cannot be walked to from the part of the ground that has the most indoors. */
function unreachable(world: World, { indoors }: Layout): number[] {
  const avatars = new Set(avatarsOf(world));
  const [, ...cutOff] = groupsOf(world, groundOf(world))
    .map((cells) => cells.filter((cell) => indoors.has(cell) || avatars.has(cell)))
    .sort((a, b) => b.length - a.length);
  return cutOff.flat().sort((a, b) => a - b);
}

/** Hallway cells with one way out. The ragged fringe of a garden or a pond is no hallway. */
function tipsOf(world: World, { hallwayCells, floor }: Layout): number[] {
  const { characters } = world;
  const tips = [...hallwayCells].filter((cell) => exitsOf(world, cell).length === 1);
  const fringes = new Set<number>();
  for (const character of new Set(tips.map((cell) => characters[cell] ?? ''))) {
    if (floor.includes(character)) continue;
    const isAlike = (cell: number): boolean => characters[cell] === character;
    for (const patch of groupsOf(world, groundOf(world).filter(isAlike))) {
      if (!patch.some((cell) => isInSquare(world, cell, isAlike))) continue;
      for (const cell of patch) fringes.add(cell);
    }
  }
  return tips.filter((cell) => !fringes.has(cell));
}

/** Judges one world by the assignment's text. Corner walls are optional, so only sides are looked at. */
export function judgeWorld(world: World, layout: Layout): Verdict {
  const { indoors, hallwayCells, rooms, hallwayCount } = layout;
  const at = <Code extends string>(code: Code, what: string, cells: number[]): Finding<Code>[] => {
    const [first] = cells;
    if (first === undefined) return [];
    const where = `${cells.length > 1 ? 'the first ' : ''}at ${describePlace(world, first)}`;
    return [{ code, cells, message: `${counted(cells.length, 'tile')} ${what}, ${where}` }];
  };
  const when = <Code extends string>(
    isSo: boolean,
    code: Code,
    message: string,
  ): Finding<Code>[] => (isSo ? [{ code, message, cells: [] }] : []);
  const beside = (kind: Kind): number[] =>
    [...indoors].filter((cell) =>
      neighboursOf(world, cell).some((next) => world.kinds[next] === kind),
    );

  // One tile off a room may be the point of a round room, so only a longer spur is a dead end.
  const tips = tipsOf(world, layout);
  const isSpur = (cell: number): boolean =>
    exitsOf(world, cell).some((next) => hallwayCells.has(next));
  const used = world.kinds.filter((kind) => kind === 'wall' || kind === 'ground').length;
  const percentUsed = Math.floor((100 * used) / (world.width * world.height));
  const found = `${counted(rooms.length, 'room')} and ${counted(hallwayCount, 'hallway')}`;

  return {
    problems: [
      ...at('edge', 'of floor on the edge', beside('outside')),
      ...at('missing-wall', 'of floor beside unused space', beside('unused')),
      ...at('unreachable', 'out of reach', unreachable(world, layout)),
      ...at('dead-end', 'where a hallway leads nowhere', tips.filter(isSpur)),
      ...when(
        rooms.length < 2 || hallwayCount < 2,
        'too-few',
        `only ${found}, where any ground that is two tiles wide counts as a room`,
      ),
      ...when(!rooms.some((room) => room.isRectangle), 'no-rectangle', 'no rectangular room'),
    ],
    warnings: [
      ...when(percentUsed < 50, 'sparse', `${percentUsed}% is used, and over half is advised`),
      ...at(
        'alcove',
        'off a room and leading nowhere',
        tips.filter((cell) => !isSpur(cell)),
      ),
      ...when(!layout.hasTurn, 'no-turn', 'no hallway turns, as one must in a fifth of worlds'),
    ],
  };
}
