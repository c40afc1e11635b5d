// Rewrites the stored openers, saving after each. Run it with `pnpm openers` when the lists change.
// It keeps those that are proved, unless it is given `--all`. `--seconds N` limits every search.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { WordLists } from '../src/index.js';
import { createSolver, storedOpener, type Solution } from '../src/solver/index.js';
import { openerKey } from '../src/solver/openers.js';
import { loadWords, WORD_LENGTHS } from '../src/words/index.js';

/** The everyday game is proved however long that takes. The rest keep the best found in their time. */
const PROVED_LENGTH = 5;
const CPU_SECONDS = 20;

interface Game {
  readonly lists: WordLists;
  readonly hard: boolean;
  readonly seconds: number;
  opener: Solution | undefined;
}

function findOpener({ lists, hard, seconds }: Game): Solution {
  const start = process.cpuUsage();
  const spent = (): number => process.cpuUsage(start).user / 1e6;
  const position = createSolver(lists).position([], { hard });
  const opener = position.solve(seconds < Infinity ? { shouldStop: () => spent() > seconds } : {});
  console.log(opener, `${hard ? 'hard' : 'normal'} mode, ${spent().toFixed(0)} s of CPU`);
  return opener;
}

function save(games: readonly Game[]): void {
  const entries = games.flatMap(({ lists, hard, opener }) =>
    opener ? `  '${openerKey(lists, hard)}': ${JSON.stringify(opener)},` : [],
  );
  const lines = [
    '// Made by scripts/make-openers.ts.',
    "import type { Solution } from './solution.js';",
    '',
    'export const OPENERS: Readonly<Partial<Record<string, Solution>>> = {',
    ...entries,
    '};\n',
  ];
  writeFileSync(new URL('../src/solver/openers.generated.ts', import.meta.url), lines.join('\n'));
}

const flags = parseArgs({
  options: { all: { type: 'boolean' }, seconds: { type: 'string' } },
}).values;
const games: Game[] = [];
for (const length of WORD_LENGTHS) {
  const lists = await loadWords(length);
  for (const hard of [false, true]) {
    const usual = length === PROVED_LENGTH ? Infinity : CPU_SECONDS;
    const seconds = flags.seconds === undefined ? usual : Number(flags.seconds);
    games.push({
      lists,
      hard,
      seconds,
      opener: flags.all ? undefined : storedOpener(lists, { hard }),
    });
  }
}

// The proofs come first, as they matter most.
for (const game of games.toSorted((a, b) => b.seconds - a.seconds)) {
  if (!game.opener?.exact) {
    const found = findOpener(game);
    if ((found.total ?? Infinity) <= (game.opener?.total ?? Infinity)) game.opener = found;
  }
  save(games);
}
