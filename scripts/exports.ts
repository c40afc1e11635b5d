// Compares what each library exports with the list in its exports.txt, so that no promise to outside
// programs is made or broken by accident. With --write it brings the lists up to date instead.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { LIBRARIES, ROOT } from './libraries.js';
import { createExportLister } from './list-exports.js';

const listExports = createExportLister(LIBRARIES);

for (const library of LIBRARIES) {
  const file = join(library.folder, 'exports.txt');
  const actual = listExports(library);
  const listed = existsSync(file) ? readFileSync(file, 'utf8') : '';
  if (actual === listed) continue;
  if (process.argv.includes('--write')) {
    writeFileSync(file, actual);
    continue;
  }
  const only = (text: string, other: string, sign: string): string[] =>
    text
      .split('\n')
      .filter((line) => !other.split('\n').includes(line))
      .map((line) => `  ${sign} ${line}`);
  console.error(
    [
      `${relative(ROOT, file)}: the exports have changed.`,
      ...only(listed, actual, '-'),
      ...only(actual, listed, '+'),
    ].join('\n'),
  );
  console.error(
    'If programs written for the last release still work, run "pnpm root:exports --write" and add a changeset.',
  );
  process.exitCode = 1;
}
