import { expect, test } from 'vitest';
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
