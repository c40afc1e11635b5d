import { connectWorker, serveTask, type Task, type TaskWorker } from '../worker.js';

export interface TestWorker<Input, Result, Progress> extends TaskWorker<Input, Result, Progress> {
  readonly thread: { readonly isTerminated: boolean };
  /** Answers the requests that wait. */
  readonly flush: () => void;
  /** Fails the thread as a whole. */
  readonly crash: (cause: unknown) => void;
}

/** A worker with no thread. It answers at once, or when `isPaused` only as `flush` is called. */
export function createTestWorker<Input, Result, Progress = never>(
  task: Task<Input, Result, Progress>,
  { isPaused = false } = {},
): TestWorker<Input, Result, Progress> {
  const requests: unknown[] = [];
  const thread = { isTerminated: false };
  let toWorker: (message: unknown) => void;
  let toClient: (message: unknown) => void;
  let fail: (cause: unknown) => void;
  const flush = () => requests.splice(0).forEach((request) => toWorker(request));

  serveTask({ send: (reply) => toClient(reply), listen: (hear) => (toWorker = hear) }, task);
  const worker = connectWorker<Input, Result, Progress>({
    send(request) {
      requests.push(request);
      if (!isPaused) flush();
    },
    listen: (hear) => (toClient = hear),
    onError: (hear) => (fail = hear),
    terminate: () => (thread.isTerminated = true),
  });
  return { ...worker, thread, flush, crash: (cause: unknown) => fail(cause) };
}
