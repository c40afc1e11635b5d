import type { Plan } from '@sprout-arcade/snake-core';
import type { TaskWorker } from '../../worker.js';
import type { PlanRequest } from './plan-task.js';

/** A worker that serves `createPlanTask`. */
export type PlanWorker = TaskWorker<PlanRequest, Plan | null>;

/** What hears from a plan queue, until it is stopped. */
export interface PlanListeners {
  readonly onPlan: () => void;
  /** Called at most once. No more plans come after it. */
  readonly onFailure: () => void;
}

/** An autopilot's plans, which a worker computes ahead of the game on show. */
export interface PlanQueue {
  /** The plan for an apple, counting from 0, or null while the worker is behind. */
  readonly planFor: (apple: number) => Plan | null;
  readonly stop: () => void;
}

/** Enough to cover several slow plans in a row, and few enough that the worker idles in a pause. */
const PLANS_AHEAD = 48;

/** Keeps a worker a fixed number of apples ahead of one game. */
export function startPlanQueue(
  request: PlanRequest,
  worker: PlanWorker,
  { onPlan, onFailure }: PlanListeners,
): PlanQueue {
  const plans = new Map<number, Plan | null>();
  let requested = 0;

  function requestPlan(apple: number): void {
    worker.request(request, {
      onResult(plan) {
        plans.set(apple, plan);
        if (plan) onPlan();
      },
      onError() {
        worker.stop();
        onFailure();
      },
    });
  }

  function planFor(apple: number): Plan | null {
    plans.delete(apple - 1);
    while (requested < apple + PLANS_AHEAD) requestPlan(requested++);
    return plans.get(apple) ?? null;
  }

  return { planFor, stop: worker.stop };
}
