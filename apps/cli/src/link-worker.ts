import type { Worker } from 'node:worker_threads';
import type { WorkerLink, WorkerListeners } from '@sprout-arcade/play';

/** Connects a worker thread to a controller. */
export function linkWorker<Order, Reply>(
  worker: Worker,
  { onReply, onFailure }: WorkerListeners<Reply>,
): WorkerLink<Order> {
  worker.on('message', onReply).on('error', onFailure);
  return { order: (order) => worker.postMessage(order), stop: () => void worker.terminate() };
}
