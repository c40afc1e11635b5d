import type { Plan } from '@sprout-arcade/snake-core';
import type { WorkerLink, WorkerListeners } from '../worker-link.js';
import type { PlanOrder } from './plan-service.js';

/** Starts a worker that runs `createPlanService`. */
export type StartPlanner = (listeners: WorkerListeners<Plan>) => WorkerLink<PlanOrder>;

/** An autopilot whose thinking is done elsewhere, ahead of the game on show. */
export interface Pilot {
  /** The plan for an apple, counting from 0, or null while the worker is behind. */
  readonly planFor: (apple: number) => Plan | null;
  readonly stop: () => void;
}

/** Enough to ride out a run of slow plans, and few enough for the worker to rest in a pause. */
const PLANS_AHEAD = 48;

/** Starts a worker on a game, and keeps it a fixed number of apples ahead. */
export function startPilot(
  order: PlanOrder,
  startPlanner: StartPlanner,
  { onReply, onFailure }: WorkerListeners<Plan>,
): Pilot {
  const plans = new Map<number, Plan>();
  let ordered = 0;
  let received = 0;
  let isStopped = false;

  // A stopped worker's last messages may still be on their way.
  const worker = startPlanner({
    onReply(plan) {
      plans.set(received++, plan);
      if (!isStopped) onReply(plan);
    },
    onFailure() {
      if (!isStopped) onFailure();
    },
  });

  function planFor(apple: number): Plan | null {
    plans.delete(apple - 1);
    for (; !isStopped && ordered < apple + PLANS_AHEAD; ordered++) worker.order(order);
    return plans.get(apple) ?? null;
  }

  function stop(): void {
    isStopped = true;
    worker.stop();
  }

  return { planFor, stop };
}
