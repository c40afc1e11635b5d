/**
 * Runs tasks, up to `jobs` at once, and hands over their results in the tasks' own order, so that
 * nothing printed depends on their timing. No task starts while a result is being handed over, or
 * after a failure.
 */
export async function runInOrder<Task, Result>(
  tasks: readonly Task[],
  jobs: number,
  run: (task: Task) => Promise<Result>,
  onResult: (result: Result, task: Task) => Promise<void> | void,
): Promise<void> {
  const queue = tasks.entries();
  const finished = new Map<number, readonly [Result, Task]>();
  let next = 0;
  let hasFailed = false;
  let handingOver = Promise.resolve();

  async function handOver(): Promise<void> {
    for (let ready = finished.get(next); ready; ready = finished.get(next)) {
      finished.delete(next++);
      await onResult(...ready);
    }
  }

  async function keepBusy(): Promise<void> {
    try {
      for (const [index, task] of queue) {
        if (hasFailed) return;
        finished.set(index, [await run(task), task]);
        await (handingOver = handingOver.then(handOver));
      }
    } catch (error) {
      hasFailed = true;
      throw error;
    }
  }

  await Promise.all(Array.from({ length: Math.min(jobs, tasks.length) }, keepBusy));
}
