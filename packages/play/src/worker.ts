// The one protocol between a front end and its workers. The front end sends numbered requests. The
// worker answers each with any number of progress reports, and then with a result or an error.

/** The work that a worker does for each request. It may keep state from one request to the next. */
export type Task<Input, Result, Progress = never> = (
  input: Input,
  report: (progress: Progress) => void,
) => Result | Promise<Result>;

/** One end of the connection between two threads, as an app adapts it. Messages are cloned. */
export interface Port {
  readonly send: (message: unknown) => void;
  readonly listen: (onMessage: (message: unknown) => void) => void;
}

/** A thread, as the front end that started it sees it. */
export interface Thread extends Port {
  /** Listens for the thread failing as a whole, as when its code cannot be loaded. */
  readonly onError: (listener: (cause: unknown) => void) => void;
  readonly terminate: () => void;
}

/** The callbacks for one request. Exactly one of `onResult` and `onError` is called, unless it is stopped. */
interface TaskListeners<Result, Progress = never> {
  readonly onProgress?: (progress: Progress) => void;
  readonly onResult: (result: Result) => void;
  readonly onError: (cause: unknown) => void;
}

/** A worker that serves one task. */
export interface TaskWorker<Input, Result, Progress = never> {
  readonly request: (input: Input, listeners: TaskListeners<Result, Progress>) => void;
  /** Ends the thread, even in the middle of a search. No listener is called after this. */
  readonly stop: () => void;
}

interface Request<Input> {
  readonly id: number;
  readonly input: Input;
}

type Reply<Result, Progress> = { readonly id: number } & (
  { readonly progress: Progress } | { readonly result: Result } | { readonly error: unknown }
);

/** The worker's side. A cloned error keeps only its message, so a task returns any coded failure. */
export function serveTask<Input, Result, Progress>(
  port: Port,
  task: Task<Input, Result, Progress>,
): void {
  const reply: (message: Reply<Result, Progress>) => void = port.send;
  port.listen((message) => {
    const { id, input } = message as Request<Input>;
    const succeed = (result: Result): void => reply({ id, result });
    const fail = (error: unknown): void => reply({ id, error });
    try {
      const outcome = task(input, (progress) => reply({ id, progress }));
      if (outcome instanceof Promise) outcome.then(succeed).catch(fail);
      else succeed(outcome);
    } catch (error) {
      fail(error);
    }
  });
}

/** The front end's side of a thread that runs `serveTask`. */
export function connectWorker<Input, Result, Progress = never>(
  thread: Thread,
): TaskWorker<Input, Result, Progress> {
  const waiting = new Map<number, TaskListeners<Result, Progress>>();
  let lastId = 0;
  let isStopped = false;
  let failure: { readonly cause: unknown } | undefined;

  function receive(reply: Reply<Result, Progress>): void {
    const listeners = waiting.get(reply.id);
    if ('progress' in reply) {
      listeners?.onProgress?.(reply.progress);
      return;
    }
    waiting.delete(reply.id);
    if ('result' in reply) listeners?.onResult(reply.result);
    else listeners?.onError(reply.error);
  }

  thread.listen((message) => receive(message as Reply<Result, Progress>));
  thread.onError((cause) => {
    failure = { cause };
    for (const id of [...waiting.keys()]) receive({ id, error: cause });
  });

  return {
    request(input, listeners) {
      if (isStopped) return;
      const id = ++lastId;
      waiting.set(id, listeners);
      if (failure) receive({ id, error: failure.cause });
      else thread.send({ id, input } satisfies Request<Input>);
    },
    stop() {
      isStopped = true;
      waiting.clear();
      thread.terminate();
    },
  };
}

/** The part of `AbortSignal` that is needed here, where there are neither DOM nor Node types. */
interface Cancellation {
  readonly throwIfAborted: () => void;
  readonly addEventListener: (type: 'abort', listener: () => void) => void;
  readonly removeEventListener: (type: 'abort', listener: () => void) => void;
}

/** One request as a promise. Cancelling rejects it, and leaves the caller to stop the worker. */
export async function runTask<Input, Result, Progress>(
  worker: TaskWorker<Input, Result, Progress>,
  input: Input,
  { onProgress, signal }: { onProgress?: (progress: Progress) => void; signal?: Cancellation } = {},
): Promise<Result> {
  signal?.throwIfAborted();
  let cancel = (): void => undefined;
  try {
    return await new Promise<Result>((onResult, onError) => {
      cancel = () => onError(new Error('The task was cancelled.'));
      signal?.addEventListener('abort', cancel);
      worker.request(input, { onProgress, onResult, onError });
    });
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}
