import {
  createNavigator,
  startRecording,
  viewOf,
  type AutopilotName,
  type Board,
  type Plan,
} from '@sprout-arcade/snake-core';
import type { Task } from '../../worker.js';

/** Asks a worker for the next plan of a game. */
export interface PlanRequest {
  readonly autopilot: AutopilotName;
  readonly board: Board;
  readonly seed: number;
}

/** Plays its own copy of a game. The navigator still sees one apple at a time. */
function* plansOf({ autopilot, board, seed }: PlanRequest): Generator<Plan, null> {
  const navigate = createNavigator(autopilot, board);
  const { game, move } = startRecording(board, seed);
  while (game().status === 'playing') {
    const plan = navigate(viewOf(game()));
    yield plan;
    for (const direction of plan.route) move(direction);
  }
  return null;
}

/** A worker's task. It serves one game, and gives the next apple's plan, or null once it is won. */
export function createPlanTask(): Task<PlanRequest, Plan | null> {
  let plans: Generator<Plan, null> | undefined;
  return (request) => (plans ??= plansOf(request)).next().value;
}
