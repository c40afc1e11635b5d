// Lints every style sheet against the oldest browsers, as ESLint does every script.
import { readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { styleFaults } from './browsers/style-faults.js';
import { ROOT } from './libraries.js';

const SOURCES = join(ROOT, 'apps/web/src');

const faults = readdirSync(SOURCES, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.css'))
  .map((name) => join(SOURCES, name))
  .flatMap((path) =>
    styleFaults(readFileSync(path, 'utf8')).map((fault) => `${relative(ROOT, path)}:${fault}`),
  );

if (faults.length > 0) {
  console.error(
    `${faults.join('\n')}\nDo without, or put each in an @supports rule that asks for it.`,
  );
  process.exitCode = 1;
}
