import { expect, onTestFinished, test, vi } from 'vitest';
import { openSubmission } from './submission.js';

const posix = test.skipIf(process.platform === 'win32');

posix('a program that has hung three times without an answer is not waited for again', async () => {
  const { run } = openSubmission({ command: 'sleep', seconds: 0.02 });
  const faults: unknown[] = [];
  for (let count = 0; count < 4; count++)
    faults.push(await run('600').catch((fault: unknown) => fault));
  expect(faults).toMatchObject(Array(4).fill({ ending: 'hung' }));
  expect(new Set(faults).size).toBe(3);
});

posix('a program that is slow but never hangs is stopped after ten minutes in all', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { run } = openSubmission({ command: 'echo', seconds: 10 });
  vi.advanceTimersByTime(600_000);
  expect(await run('in time')).toBe('in time\n');
  vi.advanceTimersByTime(1);
  await expect(run('late')).rejects.toThrow('had taken 600 s in all');
});
