import * as threads from 'node:worker_threads';
import type { Port, Thread } from '@sprout-arcade/play';

/** A worker thread, for `connectWorker`. */
export function threadOf(worker: threads.Worker): Thread {
  return {
    send: (message) => worker.postMessage(message),
    listen: (onMessage) => void worker.on('message', onMessage),
    onError: (listener) => void worker.on('error', listener),
    terminate: () => void worker.terminate(),
  };
}

/** Inside a worker thread, the thread that started it, for `serveTask`. */
export const parentPort: Port = {
  send: (message) => threads.parentPort?.postMessage(message),
  listen: (onMessage) => void threads.parentPort?.on('message', onMessage),
};
