import { figureKey } from '@sprout-arcade/byow-art';
import type { Position } from '@sprout-arcade/byow-core';
import { pointOf, QUARTER_TURNS } from '@sprout-arcade/play/byow';
import type { FloorScene } from './floor-scene.js';

/** Where things are drawn while they catch up with a scene. It never affects the game. */
export interface Motion {
  /** By `figureKey`. */
  readonly places: ReadonlyMap<string, Position>;
  readonly focus: Position;
  /** The heading, in quarter turns clockwise from north. */
  readonly angle: number;
  readonly isAtRest: boolean;
}

/** Half of any gap closes in this time. */
const HALF_LIFE_MS = 45;
/** In cells a millisecond. Without a least speed, a gap would never quite close. */
const SLOWEST = 0.003;
/** In cells. A figure that has moved farther than this jumps instead of sliding. */
const LONGEST_SLIDE = 8;
/** The view turns at this share of the pace at which figures slide. */
const TURN_PACE = 0.7;
const LUNGE_CELLS = 0.45;
/** How far the camera may stray from one player, in cells, to keep the other in view. */
const MAX_CAMERA_OFFSET = 4;
/** In whole turns: how far off the middle the cursor may be, which even a phone's view is wide enough for. */
const WIDEST_GLANCE = 1 / 14;

function placesOf({ heroes, creatures }: FloorScene): [string, Position][] {
  return [
    ...heroes.map((hero, index): [string, Position] => [figureKey('hero', index), hero]),
    ...creatures.map((one): [string, Position] => [figureKey('creature', one.id), one]),
  ];
}

/** The motion in which every figure is on its own cell. */
export function motionAtRest(scene: FloorScene): Motion {
  const places = new Map(placesOf(scene));
  return { places, focus: scene.focus, angle: QUARTER_TURNS[scene.heading], isAtRest: true };
}

/** What is left of a gap after some time. */
function shrinkGap(gap: number, elapsedMs: number): number {
  return Math.max(0, Math.min(gap * 0.5 ** (elapsedMs / HALF_LIFE_MS), gap - SLOWEST * elapsedMs));
}

function approach(from: Position, to: Position, elapsedMs: number): Position {
  const gap = Math.hypot(from.x - to.x, from.y - to.y);
  const left = gap > LONGEST_SLIDE ? 0 : shrinkGap(gap, elapsedMs);
  if (left === 0) return to;
  return { x: to.x + ((from.x - to.x) * left) / gap, y: to.y + ((from.y - to.y) * left) / gap };
}

/** How far a motion's angle is from a scene's heading, the short way round, in quarter turns. */
export function turnRemaining({ angle }: Motion, { heading }: FloorScene): number {
  const gap = angle - QUARTER_TURNS[heading];
  return gap - 4 * Math.round(gap / 4);
}

/** Brings a motion some milliseconds nearer to a scene. */
export function easeMotion(motion: Motion, scene: FloorScene, elapsedMs: number): Motion {
  const targets = placesOf(scene);
  const places = new Map(
    targets.map(([key, to]) => [key, approach(motion.places.get(key) ?? to, to, elapsedMs)]),
  );
  const focus = approach(motion.focus, scene.focus, elapsedMs);
  const turn = turnRemaining(motion, scene);
  const turnToGo = Math.sign(turn) * shrinkGap(Math.abs(turn), elapsedMs * TURN_PACE);
  const isAtRest =
    turnToGo === 0 && focus === scene.focus && targets.every(([key, to]) => places.get(key) === to);
  return { places, focus, angle: QUARTER_TURNS[scene.heading] + turnToGo, isAtRest };
}

/** Where to look from above: between two players, or if they are far apart, near the one in focus. */
export function cameraTarget({ places, focus }: Motion): Position {
  const [first, second] = [0, 1].map((index) => places.get(figureKey('hero', index)));
  if (!first || !second) return focus;
  const along = (axis: 'x' | 'y'): number =>
    Math.max(
      focus[axis] - MAX_CAMERA_OFFSET,
      Math.min(focus[axis] + MAX_CAMERA_OFFSET, (first[axis] + second[axis]) / 2),
    );
  return { x: along('x'), y: along('y') };
}

/** Where to look from above while aiming: at the player, unless the aim is too far from them to be seen. */
export function keepInView(player: Position, aim: Position): Position {
  const along = (axis: 'x' | 'y'): number =>
    Math.max(aim[axis] - MAX_CAMERA_OFFSET, Math.min(aim[axis] + MAX_CAMERA_OFFSET, player[axis]));
  return { x: along('x'), y: along('y') };
}

/** How far first person turns aside to keep the look key's cursor in view, in whole turns clockwise. */
export function glanceAt(scene: FloorScene, cursor: Position, slack = WIDEST_GLANCE): number {
  const [eye, { x, y }] = [pointOf(scene, scene.focus), pointOf(scene, cursor)];
  const bearing = Math.atan2(x - eye.x, eye.y - y) / (2 * Math.PI);
  return Math.sign(bearing) * Math.max(0, Math.abs(bearing) - slack);
}

/** Shifts the player in focus towards a cell that they struck. They then ease back. */
export function lunge(motion: Motion, { heroes, focus }: FloorScene, target: Position): Motion {
  const index = heroes.findIndex(({ x, y }) => x === focus.x && y === focus.y);
  const place = {
    x: focus.x + Math.sign(target.x - focus.x) * LUNGE_CELLS,
    y: focus.y + Math.sign(target.y - focus.y) * LUNGE_CELLS,
  };
  const places = new Map(motion.places).set(figureKey('hero', index), place);
  return { ...motion, places, isAtRest: false };
}
