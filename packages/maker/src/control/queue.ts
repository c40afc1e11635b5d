import type { TaskOptions } from '@sprout-arcade/dobble-print/maker';
import type { Editor } from './editor.js';
import type { Job } from './jobs.js';
import { noticeOf } from './notice.js';

/** The long part of a job, which changes nothing. */
export type Read<Result> = (task: TaskOptions) => Promise<Result>;

/**
 * Runs a job after those asked for before, since it may build on them. If `basis`, the part of the
 * work that it builds on, changes meanwhile in any tab, it is read again. It never rejects.
 */
export type Enqueue = <Result>(
  kind: Job['kind'],
  read: Read<Result>,
  use: (result: Result) => void,
  basis?: () => unknown,
) => Promise<void>;

/** An empty queue of an editor's jobs. Unless a job says otherwise, it builds on the user's symbols. */
export function createQueue(editor: Editor): Enqueue {
  let queue = Promise.resolve();
  return (kind, read, use, basis = () => editor.getState().draft.own) => {
    const earlier = queue;
    editor.dismiss();
    queue = editor.jobs
      .run(kind, async (task) => {
        await earlier;
        await editor.refresh();
        for (;;) {
          const before = basis();
          const result = await read(task);
          await editor.refresh();
          task.signal.throwIfAborted();
          if (basis() !== before) continue;
          use(result);
          return;
        }
      })
      .catch((error: unknown) => editor.notify([noticeOf(error)]));
    return queue;
  };
}
