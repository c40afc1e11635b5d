import { writeSheet } from '@sprout-arcade/lists';
import { printable } from '../program/fault.js';
import type { Line, Sheet } from './sheet.js';

const TITLES: Readonly<Record<Sheet['game'], string>> = {
  wordle: 'Sproutle',
  snake: 'Sprouthon',
  byow: 'Build Your Own World',
  dobble: 'Dobble generator',
};

const indent = (text: string): string => text.replace(/^(?=.)/gm, '  ');
const nameOf = ({ name, weight }: Line): string => (weight === 'ours' ? `${name} *` : name);
const totalOf = ({ game, score, outOf }: Sheet): string => `${TITLES[game]}: ${score} of ${outOf}`;

function list(heading: string, items: readonly string[]): string[] {
  return items.length > 0 ? [[heading, ...items.map((item) => `  - ${item}`)].join('\n')] : [];
}

function notesOf({ lines, warnings, forAPerson }: Sheet): string[] {
  return [
    ...(lines.some(({ weight }) => weight === 'ours')
      ? ['* This weight is ours, and not the assignment’s.']
      : []),
    ...list('Warnings, which cost nothing:', warnings),
    ...list('Only a person can mark these, so they are not in the total:', forAPerson),
  ];
}

/** Each failure once, under the lines that it cost. */
function failuresOf({ lines, score }: Sheet): string[] {
  const outcomes = new Set(lines.flatMap(({ details }) => details.map(({ actual }) => actual)));
  if (score === 0 && outcomes.size === 1) {
    return [`Every line was lost in the same way\n${indent(lines[0]?.failure ?? '')}`];
  }
  const headings = new Map<string, string[]>();
  for (const { name, score, outOf, failure } of lines) {
    if (failure === null) continue;
    headings.set(failure, [...(headings.get(failure) ?? []), `Lost ${outOf - score}: ${name}`]);
  }
  return [...headings].map(([failure, names]) => [...names, indent(failure)].join('\n'));
}

/** A sheet for people. The total is last, where a terminal leaves it in view. */
export function sheetText(sheet: Sheet): string {
  const table = sheet.lines.map((line) => {
    const marks = `${line.score}/${line.outOf}`.padStart(5);
    return `${line.failure === null ? 'ok  ' : 'LOST'}  ${marks}  ${nameOf(line)}`;
  });
  const sections = [table.join('\n'), ...failuresOf(sheet), ...notesOf(sheet), totalOf(sheet)];
  return `${printable(sections.join('\n\n'))}\n`;
}

/** A sheet as Gradescope's `results.json`. All is marked as text, since it quotes students' output. */
export function gradescopeResults(sheet: Sheet): string {
  const results = {
    score: sheet.score,
    output: printable([totalOf(sheet), ...notesOf(sheet)].join('\n\n')),
    ['output_format']: 'text',
    ['test_output_format']: 'text',
    ['test_name_format']: 'text',
    tests: sheet.lines.map((line) => ({
      name: nameOf(line),
      score: line.score,
      ['max_score']: line.outOf,
      status: line.failure === null ? 'passed' : 'failed',
      output: line.failure ?? '',
    })),
  };
  return `${JSON.stringify(results, null, 2)}\n`;
}

/** A class's sheets for one assignment as a CSV file, with a row for each and a column for each line. */
export function marksCsv(sheets: readonly (Sheet & { readonly name: string })[]): string {
  const lineNames = sheets[0]?.lines.map(({ name, outOf }) => `${name} (${outOf})`) ?? [];
  const rows = sheets.map(({ name, score, outOf, warnings, lines }) => [
    ...[name, score, outOf, warnings.length],
    ...lines.map((line) => line.score),
  ]);
  return writeSheet([['Submission', 'Score', 'Out of', 'Warnings', ...lineNames], ...rows], 'en');
}
