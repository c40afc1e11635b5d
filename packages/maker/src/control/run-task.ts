import { PrintError, type TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { connectWorker, runTask, type Thread } from '@sprout-arcade/play';
import type { TaskOutcome, TaskProgress, TaskRequest, Tasks } from './tasks.js';

/** Does one piece of long work. It rejects with a `PrintError` if the engine refuses. */
export type RunTask = <Name extends keyof Tasks>(
  name: Name,
  input: Tasks[Name]['input'],
  options?: TaskOptions & Pick<TaskRequest, 'font'>,
) => Promise<Tasks[Name]['result']>;

/** Gives each task a thread of its own, which ends with it: that frees its memory, or cancels it. */
export function createTaskRunner(startThread: () => Thread): RunTask {
  return async <Name extends keyof Tasks>(
    name: Name,
    input: Tasks[Name]['input'],
    { onProgress, signal, font }: TaskOptions & Pick<TaskRequest, 'font'> = {},
  ) => {
    signal?.throwIfAborted();
    const worker = connectWorker<TaskRequest<Name>, TaskOutcome<Name>, TaskProgress>(startThread());
    const outcome = await runTask(
      worker,
      { name, input, font },
      { signal, onProgress: (progress) => onProgress?.(...progress) },
    ).finally(worker.stop);
    if ('problem' in outcome) throw new PrintError(outcome.problem.code, outcome.problem.values);
    return outcome.result;
  };
}
