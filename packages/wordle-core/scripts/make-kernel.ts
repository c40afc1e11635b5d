// Run this with `pnpm kernel` after a change in the `kernel` folder.
import { writeFileSync } from 'node:fs';
import { compileKernel, KERNEL_FILE } from './compile-kernel.js';

writeFileSync(KERNEL_FILE, await compileKernel());
