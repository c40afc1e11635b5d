import { createRandom, restoreRandom, type Random } from '@sprout-arcade/random';

/** The mistakes that the solution can be made with. */
export type ByowFault =
  | 'crashes on some seeds'
  | 'seeds by the clock'
  | 'adds up the seed’s digits'
  | 'reads the seed as an int'
  | 'reads the seed as a double'
  | 'reads only capitals'
  | 'lets a room reach the edge'
  | 'leaves hallways without walls'
  | 'sometimes skips a hallway'
  | 'overshoots a turn'
  | 'digs hallways two tiles wide'
  | 'always makes five rooms'
  | 'makes every room one size'
  | 'puts rooms in fixed places'
  | 'swaps up and down'
  | 'leaves a trail of avatars'
  | 'walks through walls'
  | 'moves its bat by the clock'
  | 'saves only the seed'
  | 'forgets earlier moves at a second save'
  | 'does not save its generator';

const [WIDTH, HEIGHT] = [60, 22];
const STEPS: Record<string, number> = { W: -WIDTH, A: -1, S: WIDTH, D: 1 };

/** One room in each of several strips, joined from left to right. There are no corner walls. */
function dig(random: Random, fault?: ByowFault) {
  const floor = new Set<number>();
  const open = (x: number, y: number) => floor.add(y * WIDTH + x);
  const span = (a: number, b: number) =>
    Array.from({ length: Math.abs(a - b) + 1 }, (_, at) => Math.min(a, b) + at);
  const count = fault === 'always makes five rooms' ? 5 : random.int(3, 5);
  const rooms = Array.from({ length: count }, (_, strip) => {
    const [width, height] =
      fault === 'makes every room one size' ? [4, 4] : [random.int(3, 5), random.int(3, 6)];
    const drawn = [
      strip * 12 + random.int(1, 2),
      random.int(fault === 'lets a room reach the edge' ? 0 : 1, HEIGHT - height - 1),
    ];
    const [left = 0, top = 0] =
      fault === 'puts rooms in fixed places' ? [strip * 12 + 1, 2 + (strip % 2) * 9] : drawn;
    for (const x of span(left, left + width - 1))
      for (const y of span(top, top + height - 1)) open(x, y);
    return { x: left + 1, y: top + 1 };
  });
  const roomCells = new Set(floor);
  for (const [strip, to] of rooms.slice(1).entries()) {
    if (fault === 'sometimes skips a hallway' && count === 5 && strip === 2) continue;
    const [from, bend] = [rooms[strip]!, strip * 12 + 9];
    for (const extra of fault === 'digs hallways two tiles wide' ? [0, 1] : [0]) {
      for (const x of span(from.x, bend + extra + (fault === 'overshoots a turn' ? 1 : 0)))
        open(x, from.y + extra);
      for (const y of span(from.y, to.y)) open(bend + extra, y);
      for (const x of span(bend, to.x)) open(x, to.y + extra);
    }
  }
  const walled = fault === 'leaves hallways without walls' ? roomCells : floor;
  const walls = new Set(
    [...walled].flatMap((cell) => Object.values(STEPS).map((step) => cell + step)),
  );
  return { floor, walls, places: rooms.map(({ x, y }) => y * WIDTH + x) };
}

/**
 * A world builder that is unlike the arcade's: its world is sparse, its avatar starts in a corner, a bat
 * flies at random, and `outside` may be grass. It keeps its save between calls.
 */
export function byowSolution(fault?: ByowFault, outside = ' '): (keys: string) => string {
  let save: { digits: string; avatar: number; bat: number; state: readonly number[] } | undefined;
  let clock = 0;

  function seedOf(digits: string): bigint {
    if (fault === 'seeds by the clock') return BigInt(clock);
    if (fault === 'adds up the seed’s digits')
      return Array.from(digits, BigInt).reduce((a, b) => a + b);
    if (fault === 'reads the seed as an int' && Number(digits) >= 2 ** 31)
      throw new RangeError(digits);
    if (fault === 'crashes on some seeds' && digits === '21')
      throw new RangeError('no place for a room');
    return BigInt(fault === 'reads the seed as a double' ? Number(digits) : digits);
  }

  return (typed) => {
    clock++;
    const keys = fault === 'reads only capitals' ? typed : typed.toUpperCase();
    const [, given, rest = ''] = /^(?:N(\d+)S|L)(.*)$/.exec(keys)!;
    const digits = given ?? save!.digits;
    let random = createRandom(seedOf(digits));
    const { floor, walls, places } = dig(random, fault);
    let [avatar, bat] = [places[0]! - WIDTH - 1, places.at(-1)!];
    const fresh = { avatar, bat };
    if (!given && save && fault !== 'saves only the seed') {
      ({ avatar, bat } = save);
      if (fault !== 'does not save its generator') random = restoreRandom(save.state);
    }
    if (fault === 'moves its bat by the clock') random = createRandom(clock);

    const [trail, loaded] = [new Set<number>(), avatar];
    for (const key of rest.replace(/:./g, '')) {
      const step = STEPS[key]! * (fault === 'swaps up and down' && 'WS'.includes(key) ? -1 : 1);
      if (fault === 'leaves a trail of avatars') trail.add(avatar);
      if (floor.has(avatar + step) || fault === 'walks through walls') avatar += step;
      bat = random.pick(
        Object.values(STEPS)
          .map((way) => bat + way)
          .filter((cell) => floor.has(cell)),
      );
    }
    if (rest.endsWith(':Q')) {
      const forgets = !given && fault === 'forgets earlier moves at a second save';
      save = {
        digits,
        avatar: forgets ? fresh.avatar + avatar - loaded : avatar,
        bat,
        state: random.state(),
      };
    }

    const tileAt = (cell: number) => {
      if (cell === avatar || trail.has(cell)) return '@';
      if (cell === bat) return 'v';
      if (floor.has(cell)) return '·';
      return walls.has(cell) ? '#' : outside;
    };
    const row = (y: number) =>
      Array.from({ length: WIDTH }, (_, x) => tileAt(y * WIDTH + x)).join('');
    return Array.from({ length: HEIGHT }, (_, y) => `${row(y).trimEnd()}\n`).join('');
  };
}
