import {
  createNavigator,
  startRecording,
  viewOf,
  type AutopilotName,
  type Board,
  type Plan,
} from '@sprout-arcade/snake-core';

/** Asks a worker for the next plan of a game. */
export interface PlanOrder {
  readonly autopilot: AutopilotName;
  readonly board: Board;
  readonly seed: number;
}

/** Plays its own copy of a game. The navigator still sees one apple at a time. */
function* plansOf({ autopilot, board, seed }: PlanOrder): Generator<Plan, undefined> {
  const navigate = createNavigator(autopilot, board);
  const { game, move } = startRecording(board, seed);
  while (game().status === 'playing') {
    const plan = navigate(viewOf(game()));
    yield plan;
    for (const direction of plan.route) move(direction);
  }
}

/** What a worker does: it serves one game, and answers each order with the next apple's plan. */
export function createPlanService(reply: (plan: Plan) => void): (order: PlanOrder) => void {
  let plans: Generator<Plan, undefined> | undefined;
  return (order) => {
    plans ??= plansOf(order);
    const { value } = plans.next();
    if (value) reply(value);
  };
}
