import { findPath, stepsBetween, type Grid, type Position } from '@sprout-arcade/byow-core';

/** A creature as either mode's screen shows it. */
interface Foe extends Position {
  readonly health: number;
  /** The damage of the hero's blow at it, and of its own. */
  readonly blow: number;
  readonly bite: number;
  /** Whether it is walking up to the hero. */
  readonly isComing: boolean;
  readonly aim: readonly Position[];
}

/** What the bot needs of a screen to fight with blows. It is the same in Classic and in Expedition. */
export interface Arena {
  readonly known: Grid;
  readonly hero: Position;
  /** Nearest first. */
  readonly foes: readonly Foe[];
  /** The marked cells. */
  readonly threats: readonly Position[];
  /** Other cells to keep off. */
  readonly dangers: readonly Position[];
}

/** The values of a grid's cells. */
const OPEN = 1;
const SOLID = 2;

/** Whether a list has something on a cell. */
export function isOn(items: readonly Position[], { x, y }: Position): boolean {
  return items.some((item) => item.x === x && item.y === y);
}

/** A position's place in a grid's cells. */
export function indexOf({ width, height }: Grid, { x, y }: Position): number {
  return (height - 1 - y) * width + x;
}

/** The four cells beside one. */
export function cellsBeside({ x, y }: Position): Position[] {
  return [
    { x, y: y + 1 },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x: x - 1, y },
  ];
}

/** The known ground beside a cell. */
export function groundBeside(known: Grid, at: Position): Position[] {
  return cellsBeside(at).filter((cell) => known.cells[indexOf(known, cell)] === OPEN);
}

/** The cells that the hero could step to unharmed. */
export function safeSteps({ known, hero, foes, threats, dangers }: Arena): Position[] {
  return groundBeside(known, hero).filter(
    (cell) => !isOn(foes, cell) && !isOn(threats, cell) && !isOn(dangers, cell),
  );
}

/** The next cell on the way to another, round dangers if there is such a way. */
export function stepTowards({ known, hero, dangers }: Arena, to: Position): Position | undefined {
  const cells = known.cells.slice();
  for (const cell of dangers) cells[indexOf(known, cell)] = SOLID;
  for (const cell of [hero, to]) cells[indexOf(known, cell)] = OPEN;
  const safe = { ...known, cells };
  const path = findPath(safe, hero, to);
  if (!path) return findPath(known, hero, to)?.[1];
  // Closing the longer gap first keeps out of the target's row and column, along which it may shoot.
  const [across, up] = [to.x - hero.x, to.y - hero.y];
  const ahead =
    Math.abs(across) > Math.abs(up)
      ? { x: hero.x + Math.sign(across), y: hero.y }
      : { x: hero.x, y: hero.y + Math.sign(up) };
  return (findPath(safe, ahead, to)?.length ?? Infinity) < path.length ? ahead : path[1];
}

/** The blows that a foe will take. */
function blowsFor({ health, blow }: Pick<Foe, 'health' | 'blow'>): number {
  return Math.ceil(health / blow);
}

/**
 * The cell to click in a fight: it steps off marked cells, strikes what is most worth striking, and lets
 * a chaser come so as to strike first. The hero's own cell means waiting. With no way known, it is the foe's.
 */
export function fight(arena: Arena, mayWait: boolean): Position {
  const { hero, foes, threats, dangers } = arena;
  const [target] = foes
    .filter((foe) => stepsBetween(foe, hero) === 1)
    .sort((a, b) => b.bite / blowsFor(b) - a.bite / blowsFor(a));
  const nearest = foes[0] ?? hero;
  const ownThreats = target && blowsFor(target) === 1 && isOn(target.aim, hero) ? 1 : 0;
  const marks = threats.filter((cell) => isOn([hero], cell)).length - ownThreats;
  if (marks > 0 || isOn(dangers, hero)) {
    const [dodge] = safeSteps(arena).sort(
      (a, b) => stepsBetween(a, nearest) - stepsBetween(b, nearest),
    );
    if (dodge) return dodge;
  }
  if (target) return target;
  if (mayWait && foes.some((foe) => foe.isComing && stepsBetween(foe, hero) === 2)) return hero;

  const next = stepTowards(arena, nearest);
  if (!next) return nearest;
  return isOn(threats, next) || (mayWait && isOn(dangers, next)) ? hero : next;
}
