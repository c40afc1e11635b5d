import { PrintError, type TaskOptions } from '@sprout-arcade/dobble-print/maker';
import type { Order, Reply, TASKS } from './tasks.js';

type Tasks = typeof TASKS;

/** Does one task in a thread of its own, which ends with it: that frees its memory, or cancels it. */
export async function inWorker<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  { onProgress, signal }: TaskOptions = {},
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const result = new Promise((resolve, reject) => {
    const fail = (cause: unknown): void => reject(new Error(`${name} did not finish`, { cause }));
    signal?.addEventListener('abort', fail);
    worker.addEventListener('error', fail);
    worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if ('progress' in data) onProgress?.(...data.progress);
      else if ('result' in data) resolve(data.result);
      else if ('problem' in data) reject(new PrintError(data.problem.code, data.problem.values));
      else fail(data.failure);
    });
    worker.postMessage({ name, input } satisfies Order);
  });
  return (await result.finally(() => worker.terminate())) as Awaited<ReturnType<Tasks[Name]>>;
}
