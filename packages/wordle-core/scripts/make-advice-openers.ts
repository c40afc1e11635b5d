// Rewrites the adviser's first guesses. Run it with `pnpm advice-openers`, after `pnpm words`.
import { writeFileSync } from 'node:fs';
import { createAdviserWith, type Effort } from '../src/advice/adviser.js';
import { loadLexicon } from '../src/advice/load.js';
import { WORD_LENGTHS } from '../src/words/index.js';

/** Five letters of English is the game that most people play. */
const THOROUGH: Effort = { ranked: 600, tried: 40, triedAtRisk: 80, budget: Infinity };
const BRIEF: Effort = { ranked: 200, tried: 3, triedAtRisk: 4, budget: Infinity };

const lines: string[] = [];
for (const language of ['en', 'fr', 'es'] as const) {
  for (const length of WORD_LENGTHS) {
    const name = `${language}-${length}`;
    const lexicon = { ...(await loadLexicon(language, length)), openers: undefined };
    const adviser = createAdviserWith(lexicon, name === 'en-5' ? THOROUGH : BRIEF);
    const choose = (hard: boolean, anyWord: boolean): string =>
      adviser.suggest([], { hard, anyWord }) ?? '';
    const [normal, hard] = [choose(false, false), choose(true, false)];
    const openers = [normal, hard, choose(false, true), choose(true, true)];
    lines.push(`  '${name}': ['${openers.join("', '")}'],`);
    console.log(name, ...openers);
  }
}

writeFileSync(
  new URL('../src/advice/openers.generated.ts', import.meta.url),
  [
    '// Made by scripts/make-advice-openers.ts.',
    "import type { Openers } from './lexicon.js';",
    '',
    'export const OPENERS: Readonly<Partial<Record<string, Openers>>> = {',
    ...lines,
    '};',
    '',
  ].join('\n'),
);
