import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compileKernel, KERNEL_FILE } from './compile-kernel.js';

test('the solver’s WebAssembly is what its source compiles to', async () => {
  const isCurrent = (await compileKernel()) === readFileSync(KERNEL_FILE, 'utf8');
  expect(isCurrent, 'Run `pnpm kernel` in packages/wordle-core').toBe(true);
});
