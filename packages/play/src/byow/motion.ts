import type { Position, Scene } from '@sprout-arcade/byow-core';
import { QUARTERS } from './bearings.js';

/** Where things are drawn while they catch up with a scene. It never affects the game. */
export interface Motion {
  /** By `figureKey`. */
  readonly places: ReadonlyMap<string, Position>;
  readonly focus: Position;
  /** The heading, in quarter turns clockwise from north. */
  readonly bearing: number;
  readonly isAtRest: boolean;
}

/** Half of any gap closes in this time, and it closes by at least this many cells a millisecond. */
const HALF_LIFE_MS = 45;
const SLOWEST = 0.003;
/** Anything further than this, in cells, has not walked there. */
const LONGEST_SLIDE = 8;
const LUNGE = 0.45;
/** How far the camera may stray from one player, in cells, to keep the other in view. */
const LEASH = 4;

/** Names a player, by index, or a creature, by id, from one scene to the next. */
export function figureKey(sort: 'hero' | 'creature', id: number): string {
  return `${sort} ${id}`;
}

function placesOf({ heroes, creatures }: Scene): [string, Position][] {
  return [
    ...heroes.map((hero, index): [string, Position] => [figureKey('hero', index), hero]),
    ...creatures.map((one): [string, Position] => [figureKey('creature', one.id), one]),
  ];
}

/** The motion in which all is where a scene has it. */
export function restOf(scene: Scene): Motion {
  const places = new Map(placesOf(scene));
  return { places, focus: scene.focus, bearing: QUARTERS[scene.heading], isAtRest: true };
}

/** What is left of a gap after some time. */
function close(gap: number, elapsedMs: number): number {
  return Math.max(0, Math.min(gap * 0.5 ** (elapsedMs / HALF_LIFE_MS), gap - SLOWEST * elapsedMs));
}

function approach(from: Position, to: Position, elapsedMs: number): Position {
  const gap = Math.hypot(from.x - to.x, from.y - to.y);
  const left = gap > LONGEST_SLIDE ? 0 : close(gap, elapsedMs);
  if (left === 0) return to;
  return { x: to.x + ((from.x - to.x) * left) / gap, y: to.y + ((from.y - to.y) * left) / gap };
}

/** How far a motion's bearing is from a scene's heading, the short way round, in quarter turns. */
export function swingOf({ bearing }: Motion, { heading }: Scene): number {
  const gap = bearing - QUARTERS[heading];
  return gap - 4 * Math.round(gap / 4);
}

/** Brings a motion some milliseconds nearer to a scene. */
export function easeMotion(motion: Motion, scene: Scene, elapsedMs: number): Motion {
  const targets = placesOf(scene);
  const places = new Map(
    targets.map(([key, to]) => [key, approach(motion.places.get(key) ?? to, to, elapsedMs)]),
  );
  const focus = approach(motion.focus, scene.focus, elapsedMs);
  const swing = swingOf(motion, scene);
  const swingLeft = Math.sign(swing) * close(Math.abs(swing), elapsedMs * 0.7);
  const isAtRest =
    swingLeft === 0 &&
    focus === scene.focus &&
    targets.every(([key, to]) => places.get(key) === to);
  return { places, focus, bearing: QUARTERS[scene.heading] + swingLeft, isAtRest };
}

/** Where to look from above: between two players, or if they are far apart, near the one in focus. */
export function middleOf({ places, focus }: Motion): Position {
  const [first, second] = [0, 1].map((index) => places.get(figureKey('hero', index)));
  if (!first || !second) return focus;
  const along = (axis: 'x' | 'y'): number =>
    Math.max(focus[axis] - LEASH, Math.min(focus[axis] + LEASH, (first[axis] + second[axis]) / 2));
  return { x: along('x'), y: along('y') };
}

/** Throws the player in focus towards a cell that they struck, from where they will ease back. */
export function lunge(motion: Motion, { heroes, focus }: Scene, target: Position): Motion {
  const index = heroes.findIndex(({ x, y }) => x === focus.x && y === focus.y);
  const place = {
    x: focus.x + Math.sign(target.x - focus.x) * LUNGE,
    y: focus.y + Math.sign(target.y - focus.y) * LUNGE,
  };
  const places = new Map(motion.places).set(figureKey('hero', index), place);
  return { ...motion, places, isAtRest: false };
}
