import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const KERNEL_FILE = new URL('../src/solver/kernel.generated.ts', import.meta.url);

/** It runs as a program, since importing it would give the whole package AssemblyScript's types. */
const COMPILER = createRequire(import.meta.url).resolve('assemblyscript/bin/asc.js');
const FLAGS =
  '--enable simd --runtime stub --use abort= -O3 --noAssert --importMemory --zeroFilledMemory';

/** Compiles the `kernel` folder to WebAssembly, and gives the text of `KERNEL_FILE`. */
export async function compileKernel(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'arcade-kernel-'));
  try {
    const file = join(folder, 'kernel.wasm');
    const args = [COMPILER, 'index.ts', '--outFile', file, ...FLAGS.split(' ')];
    await promisify(execFile)(process.execPath, args, {
      cwd: new URL('../kernel', import.meta.url),
    });
    const bytes = (await readFile(file)).join();
    return `// Made by scripts/make-kernel.ts.\nexport const KERNEL: readonly number[] = [${bytes}];\n`;
  } finally {
    await rm(folder, { recursive: true });
  }
}
