import type { Port, Thread } from '@sprout-arcade/play';

/** A worker, for `connectWorker`. Vite bundles one only where `new Worker` names its file. */
export function threadOf(worker: Worker): Thread {
  return {
    send: (message) => worker.postMessage(message),
    listen: (onMessage) => worker.addEventListener('message', ({ data }) => onMessage(data)),
    onError: (listener) => worker.addEventListener('error', listener),
    terminate: () => worker.terminate(),
  };
}

/** Inside a worker, the page that started it, for `serveTask`. */
export const parentPort: Port = {
  send: (message) => postMessage(message),
  listen: (onMessage) => addEventListener('message', ({ data }) => onMessage(data)),
};
