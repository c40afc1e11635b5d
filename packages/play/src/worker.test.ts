import { expect, it, vi } from 'vitest';
import { createTestWorker } from './testing/worker.js';
import { runTask, type Task } from './worker.js';

const halve: Task<number, number, string> = (number, report) => {
  report(`halving ${number}`);
  if (number % 2 === 1) throw new Error(`${number} is odd`);
  return number / 2;
};

const listen = () => ({ onProgress: vi.fn(), onResult: vi.fn(), onError: vi.fn() });

it('reports progress and then the result, and goes on serving after an error', async () => {
  const worker = createTestWorker(halve);
  const onProgress = vi.fn();
  await expect(runTask(worker, 3)).rejects.toThrow('3 is odd');
  expect(await runTask(worker, 8, { onProgress })).toBe(4);
  expect(onProgress.mock.calls).toEqual([['halving 8']]);
});

it('gives each request its own result when they finish out of order', async () => {
  const finish: (() => void)[] = [];
  const worker = createTestWorker(
    (name: string) => new Promise<string>((resolve) => finish.unshift(() => resolve(name))),
  );
  const results = Promise.all([runTask(worker, 'first'), runTask(worker, 'second')]);
  for (const each of finish) each();
  expect(await results).toEqual(['first', 'second']);
});

it('calls no listener once it is stopped, though replies are still on their way', () => {
  const worker = createTestWorker(halve, { isPaused: true });
  const listeners = listen();
  worker.request(2, listeners);
  worker.stop();
  worker.flush();
  worker.crash(new Error('late'));
  expect(Object.values(listeners).flatMap(({ mock }) => mock.calls)).toEqual([]);
  expect(worker.thread.isTerminated).toBe(true);
});

it('fails the requests made before and after its thread fails', async () => {
  const worker = createTestWorker(halve, { isPaused: true });
  const before = runTask(worker, 2);
  worker.crash(new Error('no such file'));
  await expect(before).rejects.toThrow('no such file');
  await expect(runTask(worker, 4)).rejects.toThrow('no such file');
});

it('rejects a request that is cancelled before or after it is sent', async () => {
  const worker = createTestWorker(halve, { isPaused: true });
  const control = new AbortController();
  const sent = runTask(worker, 2, { signal: control.signal });
  control.abort();
  await expect(sent).rejects.toThrow('cancelled');
  await expect(runTask(worker, 2, { signal: control.signal })).rejects.toThrow('aborted');
});
