import { Worker } from 'node:worker_threads';
import type { SnakePorts } from '@sprout-arcade/play/snake';
import { linkWorker } from '../link-worker.js';

/** Plans on another thread, so that keys and frames never wait for a search. */
export const startPlanner: SnakePorts['startPlanner'] = ({ onPlan, onFailure }) => {
  const worker = new Worker(new URL('plan-worker.js', import.meta.url));
  return linkWorker(worker, { onReply: onPlan, onFailure });
};
