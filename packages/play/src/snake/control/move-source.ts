import {
  startRecording,
  type Direction,
  type Plan,
  type Recording,
  type Timeline,
} from '@sprout-arcade/snake-core';
import { boardOf } from '../storage/settings.js';
import { startPlanQueue, type PlanListeners, type PlanWorker } from './plan-queue.js';
import type { PlanRequest } from './plan-task.js';
import type { SnakeSetup } from './setup.js';
import { queueTurn } from './turn-queue.js';

/** Where one game's moves come from: a person, an autopilot or a replay. */
export interface MoveSource extends Omit<Recording, 'move'> {
  /** What a saved replay records. It is null where that is not known. */
  readonly seed: number | null;
  /** Makes a move. False means that there is none to make just now. */
  readonly move: () => boolean;
  /** A person's source accepts changes of direction. */
  readonly turn?: (direction: Direction) => void;
  /** An autopilot's source has a plan for the present apple, and a worker to stop. */
  readonly plan?: () => Plan | null;
  readonly stop?: () => void;
  /** A replay's source can go to any move. */
  readonly seek?: (move: number) => void;
}

/** A game that a person steers. Turns wait in a queue, and are made one a move. */
export function manualSource({ size, seed, edges }: SnakeSetup): MoveSource {
  const recording = startRecording(boardOf(size), seed, edges);
  let turns: readonly Direction[] = [];
  return {
    ...recording,
    seed,
    turn: (direction) => void (turns = queueTurn(recording.game(), turns, direction)),
    move() {
      const [direction = recording.game().direction, ...later] = turns;
      turns = later;
      recording.move(direction);
      return true;
    },
  };
}

/** A game that follows the plans of a worker, and waits where one is late. */
export function automaticSource(
  request: PlanRequest,
  worker: PlanWorker,
  listeners: PlanListeners,
): MoveSource {
  const recording = startRecording(request.board, request.seed);
  const { planFor, stop } = startPlanQueue(request, worker, listeners);
  const plan = (): Plan | null => planFor(recording.meals().length);
  return {
    ...recording,
    seed: request.seed,
    plan,
    stop,
    move() {
      // A route starts as its apple appears, so the apple's age is the place on the route.
      const direction = plan()?.route[recording.game().apple?.lifeTime ?? 0];
      if (direction !== undefined) recording.move(direction);
      return direction !== undefined;
    },
  };
}

/** A game played again from its record. */
export function replaySource({ replay, meals, at }: Timeline, seed: number | null): MoveSource {
  let game = at(0);
  return {
    seed,
    game: () => game,
    meals: () => meals,
    replay: () => replay,
    seek: (move) => void (game = at(move)),
    move() {
      const before = game;
      game = at(game.steps + 1);
      return game !== before;
    },
  };
}
