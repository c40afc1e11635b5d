import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

export const KERNEL_FILE = new URL('../src/solver/kernel.generated.ts', import.meta.url);

const FLAGS = [
  '--enable',
  'simd',
  '--runtime',
  'stub',
  '--use',
  'abort=',
  '-O3',
  '--noAssert',
  '--importMemory',
  '--zeroFilledMemory',
];

/** Compiles the `kernel` folder to WebAssembly, and gives the text of `KERNEL_FILE`. */
export async function compileKernel(): Promise<string> {
  const baseDir = fileURLToPath(new URL('../kernel', import.meta.url));
  let bytes: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(
    ['index.ts', '--baseDir', baseDir, '--outFile', 'kernel.wasm', ...FLAGS],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') bytes = contents;
      },
    },
  );
  if (error) throw new Error(stderr.toString(), { cause: error });
  return `// Made by scripts/make-kernel.ts.\nexport const KERNEL: readonly number[] = [${bytes.join()}];\n`;
}
