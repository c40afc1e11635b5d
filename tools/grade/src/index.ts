import { collectResults } from './collect.js';
import { markSheet } from './mark.js';
import { formatSheets } from './print.js';
import { byow } from './sheets/byow.js';
import { dobble } from './sheets/dobble.js';
import { snake } from './sheets/snake.js';
import { wordle } from './sheets/wordle.js';

const SHEETS = new Map(Object.entries({ wordle, snake, byow, dobble }));

const args = process.argv.slice(2);
const names = args
  .filter((arg) => arg !== '--json' && arg !== '--')
  .map((name) => name.toLowerCase());
const unknown = names.find((name) => !SHEETS.has(name));
if (unknown !== undefined) {
  console.error(
    `There is no sheet "${unknown}". Usage: pnpm grade [${[...SHEETS.keys()].join('|')}] [--json]`,
  );
  process.exit(2);
}

const chosen = [...SHEETS].filter(([game]) => names.length === 0 || names.includes(game));
const results = collectResults(chosen.map(([, sheet]) => sheet));
const sheets = chosen.map(([game, sheet]) => ({ game, ...markSheet(sheet, results) }));
const fullMarks = sheets.every(({ score, outOf }) => score === outOf);

console.log(args.includes('--json') ? JSON.stringify({ fullMarks, sheets }) : formatSheets(sheets));
process.exitCode = fullMarks ? 0 : 1;
