import { LIMITS } from './limits.js';
import { UnavailableError } from './unavailable.js';

/** Runs a task once every earlier task with the same key has ended. */
export type KeyedQueue = <Result>(key: string, task: () => Promise<Result>) => Promise<Result>;

/** A queue for each key. A task that has waited too long is dropped, so an outage leaves no backlog. */
export function createKeyedQueue(): KeyedQueue {
  const tails = new Map<string, Promise<unknown>>();
  return (key, task) => {
    const deadline = performance.now() + LIMITS.databaseMs;
    const result = (tails.get(key) ?? Promise.resolve()).then(() => {
      if (performance.now() > deadline) throw new UnavailableError('The queue is too long.');
      return task();
    });
    const forget = (): void => {
      if (tails.get(key) === tail) tails.delete(key);
    };
    const tail = result.then(forget, forget);
    tails.set(key, tail);
    return result;
  };
}
