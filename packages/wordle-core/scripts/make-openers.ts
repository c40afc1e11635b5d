// Rewrites the stored openers. Run it with `pnpm openers` after the word lists change. It works out
// only those that are missing, unless it is given `--all`.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createSolver, storedOpener, type Solution } from '../src/solver/index.js';
import { openerKey } from '../src/solver/openers.js';
import { loadWords, WORD_LENGTHS, type fiveLetterWords } from '../src/words/index.js';

/** This length is proved however long that takes. The others keep the best found in their time. */
const PROVED_LENGTH = 5;
const CPU_SECONDS = 60;

const { all } = parseArgs({ options: { all: { type: 'boolean' } } }).values;

function findOpener(lists: typeof fiveLetterWords, hard: boolean, seconds: number): Solution {
  const start = process.cpuUsage();
  const spent = (): number => process.cpuUsage(start).user / 1e6;
  const position = createSolver(lists).position([], { hard });
  const opener = position.solve({ shouldStop: () => spent() > seconds });
  console.log(opener, `${hard ? 'hard' : 'normal'} mode, ${spent().toFixed(0)} s of CPU`);
  return opener;
}

const lines: string[] = [];
for (const length of WORD_LENGTHS) {
  const lists = await loadWords(length);
  const seconds = length === PROVED_LENGTH ? Infinity : CPU_SECONDS;
  for (const hard of [false, true]) {
    const stored = all ? undefined : storedOpener(lists, { hard });
    const { guess, total, exact } = stored ?? findOpener(lists, hard, seconds);
    lines.push(
      `  '${openerKey(lists, hard)}': { guess: '${guess}', total: ${String(total)}, exact: ${String(exact)} },`,
    );
  }
}

writeFileSync(
  new URL('../src/solver/openers.generated.ts', import.meta.url),
  [
    '// Made by scripts/make-openers.ts.',
    "import type { Solution } from './solution.js';",
    '',
    'export const OPENERS: Readonly<Partial<Record<string, Solution>>> = {',
    ...lines,
    '};\n',
  ].join('\n'),
);
