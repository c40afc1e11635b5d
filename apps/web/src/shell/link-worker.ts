import type { WorkerLink, WorkerListeners } from '@sprout-arcade/play';

/** Connects a worker to a controller. Vite bundles one only where `new Worker` names its file. */
export function linkWorker<Order, Reply>(
  worker: Worker,
  { onReply, onFailure }: WorkerListeners<Reply>,
): WorkerLink<Order> {
  worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => onReply(data));
  worker.addEventListener('error', onFailure);
  return { order: (order) => worker.postMessage(order), stop: () => worker.terminate() };
}
