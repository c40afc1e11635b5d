import type { TaskOptions } from '@sprout-arcade/dobble-print/maker';
import { createStore, type Store } from '@sprout-arcade/play';

/** Long work under way. `total` is 0 until it is known. */
export interface Job {
  readonly kind: 'pictures' | 'words' | 'open' | 'layout' | 'export';
  readonly done: number;
  readonly total: number;
}

/** The jobs under way, oldest first. */
export interface Jobs extends Store<readonly Job[]> {
  /** Shows work as a job until it ends. It rejects only if the work fails without being cancelled. */
  readonly run: (
    kind: Job['kind'],
    work: (task: Required<TaskOptions>) => Promise<void>,
  ) => Promise<void>;
  /** Resolves once every job under way is of one kind. */
  readonly untilOnly: (kind: Job['kind']) => Promise<void>;
  /** Cancels the jobs of one kind, or all of them. */
  readonly cancel: (kind?: Job['kind']) => void;
}

/** An empty list of jobs. */
export function createJobs(): Jobs {
  const running = new Map<AbortController, Job>();
  const [store, setState] = createStore<readonly Job[]>([]);
  const publish = (): void => setState([...running.values()]);

  return {
    ...store,
    async run(kind, work) {
      const control = new AbortController();
      function onProgress(done: number, total: number): void {
        if (!control.signal.aborted) running.set(control, { kind, done, total });
        publish();
      }
      onProgress(0, 0);
      try {
        await work({ signal: control.signal, onProgress });
      } catch (error) {
        if (!control.signal.aborted) throw error;
      } finally {
        running.delete(control);
        publish();
      }
    },
    async untilOnly(kind) {
      while (store.getState().some((job) => job.kind !== kind)) {
        await new Promise<void>((resolve) => {
          const stop = store.subscribe(() => {
            stop();
            resolve();
          });
        });
      }
    },
    cancel(kind) {
      for (const [control, job] of running) {
        if (kind && job.kind !== kind) continue;
        control.abort();
        running.delete(control);
      }
      publish();
    },
  };
}
