import type { AutopilotName, Direction, Plan } from '@sprout-arcade/snake-core';
import type { Match, Playback } from '@sprout-arcade/snake-core/ways';
import { startPlanQueue, type PlanListeners, type PlanWorker } from './plan-queue.js';
import { createTurnQueue } from './turn-queue.js';

/** Where one game's moves come from: people, an autopilot or a replay. */
export interface MoveSource extends Pick<Match, 'round' | 'meals' | 'record'> {
  /** Makes a move. False means that there is none to make just now. */
  readonly move: () => boolean;
  /** People's source accepts changes of direction, and takes moves back where the way allows. */
  readonly turn?: (direction: Direction, snake: number) => void;
  /** Settles the first move of a snake that is waiting. */
  readonly setOff?: (direction: Direction) => void;
  /** Makes one move at once, and forgets the turns that were waiting. */
  readonly moveNow?: (direction: Direction) => void;
  readonly undo?: () => void;
  /** An autopilot's source has a plan for the present apple, and a worker to stop. */
  readonly plan?: () => Plan | null;
  readonly stop?: () => void;
  /** A replay's source can go to any move. */
  readonly seek?: (move: number) => void;
}

/** A game that people steer. Each has a queue of turns. */
export function manualSource(match: Match): MoveSource {
  let queues = match.round().snakes.map(createTurnQueue);
  return {
    ...match,
    turn: (direction, snake) => queues[snake]?.add(direction),
    setOff: (direction) => queues[0]?.start(direction),
    moveNow(direction) {
      queues = queues.map(createTurnQueue);
      match.move(direction);
    },
    move() {
      const [first, second] = match.round().snakes.map((snake, at) => queues[at]?.take(snake));
      match.move(first, second);
      return true;
    },
  };
}

/** A game that follows the plans of a worker, and waits where one is late. */
export function automaticSource(
  match: Match,
  autopilot: AutopilotName,
  worker: PlanWorker,
  listeners: PlanListeners,
): MoveSource {
  const { board, seed } = match.round().setup;
  const request = { autopilot, board, seed: Number(seed) };
  const { planFor, stop } = startPlanQueue(request, worker, listeners);
  const plan = (): Plan | null => planFor(match.meals().length);
  return {
    ...match,
    plan,
    stop,
    move() {
      // A route starts as its apple appears, so the apple's age is the place on the route.
      const direction = plan()?.route[match.round().apples[0]?.lifeTime ?? 0];
      if (direction !== undefined) match.move(direction);
      return direction !== undefined;
    },
  };
}

/** A game played again from its record. */
export function replaySource(playback: Playback): MoveSource {
  let round = playback.at(0);
  return {
    round: () => round,
    meals: () => playback.meals,
    record: () => playback,
    seek: (move) => void (round = playback.at(move)),
    move() {
      const { steps } = round;
      round = playback.at(steps + 1);
      return round.steps > steps;
    },
  };
}
