import { expect, it } from 'vitest';
import { createJobs } from './jobs.js';

/** Work that goes on until it is cancelled. */
const endless = ({ signal }: { signal: AbortSignal }) =>
  new Promise<void>((_, reject) => signal.addEventListener('abort', () => reject(new Error())));

it('cancels one kind of job quietly, and leaves the rest', async () => {
  const jobs = createJobs();
  const layout = jobs.run('layout', endless);
  void jobs.run('pictures', (task) => (task.onProgress(3, 30), endless(task)));
  jobs.cancel('layout');
  await layout;
  expect(jobs.getState()).toEqual([{ kind: 'pictures', done: 3, total: 30 }]);
});

it('passes on a failure, and drops its job', async () => {
  const jobs = createJobs();
  await expect(jobs.run('words', () => Promise.reject(new Error('full')))).rejects.toThrow('full');
  expect(jobs.getState()).toEqual([]);
});

it('an export waits through a layout that is started again', async () => {
  const jobs = createJobs();
  const order: string[] = [];
  void jobs.run('layout', endless);
  const waiting = jobs.untilOnly('export').then(() => order.push('export'));
  jobs.cancel('layout');
  await jobs.run('layout', async () => {
    await new Promise((resolve) => setTimeout(resolve));
    order.push('layout');
  });
  await waiting;
  expect(order).toEqual(['layout', 'export']);
});
