import { Worker } from 'node:worker_threads';
import type { SnakePorts } from '@sprout-arcade/play/snake';

/** Plans on another thread, so that keys and frames never wait for a search. */
export const startPlanner: SnakePorts['startPlanner'] = ({ onPlan, onFailure }) => {
  const worker = new Worker(new URL('plan-worker.js', import.meta.url));
  worker.on('message', onPlan).on('error', onFailure);
  return { order: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
};
