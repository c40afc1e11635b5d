/** How to watch and stop long work. */
export interface TaskOptions {
  readonly onProgress?: (done: number, total: number) => void;
  /** Once aborted, the task rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Maps items one at a time, and between them lets in the message that might cancel the task. */
export async function mapInSteps<Item, Result>(
  items: readonly Item[],
  { onProgress, signal }: TaskOptions,
  step: (item: Item, index: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const [index, item] of items.entries()) {
    if (signal) await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    results.push(await step(item, index));
    onProgress?.(index + 1, items.length);
  }
  return results;
}
