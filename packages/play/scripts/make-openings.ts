// Proves the figures of common first guesses: every answer of five different letters, and some other
// words. Run it with `pnpm openings`. It saves after each, and keeps those that were proved on
// today's lists. `--seconds N` begins no proof after that long.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scoreGuess } from '@sprout-arcade/wordle-core';
import { createSolver } from '@sprout-arcade/wordle-core/solver';
import { fiveLetterWords, withNewerWords } from '@sprout-arcade/wordle-core/words';
import type { Opening } from '../src/wordle/coach/control/opening.js';
import { LISTS, OPENINGS } from '../src/wordle/coach/control/openings.generated.js';
import { nameLists } from '../src/wordle/coach/control/openings.js';
import { splitWords } from '../src/wordle/coach/control/split-words.js';

/** The best reply is stored where this many words remain. With fewer, a review soon proves it. */
const FEWEST_WORDS = 120;

const lists = withNewerWords(fiveLetterWords);
const solver = createSolver(lists);
const openings = LISTS === nameLists(lists) ? { ...OPENINGS } : {};

function prove(first: string): Opening {
  const { total } = solver.position([]).solve({ first });
  if (total === null) throw new Error(`"${first}" is not sure to win, so it has no total.`);
  const large = [...splitWords(first, lists.answers).values()].filter(
    ({ length }) => length >= FEWEST_WORDS,
  );
  const replies = large.map(([answer = '']) => {
    const results = scoreGuess(first, answer);
    const best = solver.position([{ guess: first, results }]).solve();
    return [results.join(''), [best.guess, best.total ?? NaN]] as const;
  });
  return { total, replies: Object.fromEntries(replies) };
}

function save(): void {
  const lines = [
    '// Made by scripts/make-openings.ts.',
    "import type { Opening } from './opening.js';",
    '',
    `export const LISTS: string | undefined = '${nameLists(lists) ?? ''}';`,
    '',
    'export const OPENINGS: Readonly<Partial<Record<string, Opening>>> = {',
    ...Object.entries(openings)
      .map(([word, opening]) => `  ${word}: ${JSON.stringify(opening)},`)
      .sort(),
    '};\n',
  ];
  const file = new URL('../src/wordle/coach/control/openings.generated.ts', import.meta.url);
  writeFileSync(file, lines.join('\n'));
}

const { seconds = Infinity } = parseArgs({ options: { seconds: { type: 'string' } } }).values;
const text = readFileSync(new URL('common-openers.txt', import.meta.url), 'utf8');
const others = text.replaceAll(/#.*/g, '').trim().split(/\s+/);
for (const word of [...others, ...lists.answers.filter((answer) => new Set(answer).size === 5)]) {
  if (process.uptime() > Number(seconds)) break;
  if (word in openings) continue;
  openings[word] = prove(word);
  save();
  console.log(word, openings[word].total, `after ${process.uptime().toFixed(0)} s`);
}
