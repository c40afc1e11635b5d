import type { MarkedLine, MarkedSheet, TestResult } from './mark.js';

const INDENT = ' '.repeat(14);

/** All of a test's name but its own title: the package, the file and any groups. */
const placeOf = ({ name }: TestResult): string => name.split(' > ').slice(0, -1).join(' > ');

/** Each test under its place, which neighbours share. */
function formatTests(tests: readonly TestResult[]): string[] {
  const places = tests.map(placeOf);
  return tests.flatMap(({ name, status }, index) => {
    const place = places[index];
    const title = name.split(' > ').at(-1) ?? name;
    return [
      ...(place && place !== places[index - 1] ? [place] : []),
      `  ${status === 'passed' ? '✓' : `✗ ${status}:`} ${title}`,
    ];
  });
}

function formatLine({ title, points, earned, note, tests }: MarkedLine): string[] {
  const mark = earned === null ? 'not marked' : `${earned}/${points}`;
  const details = [...(note ? [note] : []), ...formatTests(tests)];
  return [`${mark.padStart(10)}  ${title}`, ...details.map((detail) => INDENT + detail)];
}

const total = ({ title, score, outOf }: MarkedSheet): string => `${title}: ${score}/${outOf}`;

/** A sheet's total, and the lines that it lost. */
function summarise(sheet: MarkedSheet): string[] {
  const lost = sheet.lines.filter(({ earned }) => earned === 0).map(({ title }) => title);
  const { styleFactor = 1 } = sheet;
  const style = styleFactor === 1 ? [] : [`Style (× ${styleFactor})`];
  return [total(sheet), ...[...lost, ...style].map((title) => `  ✗ ${title}`)];
}

/** The sheets for people: each line with the tests behind it, and then every total. */
export function formatSheets(sheets: readonly MarkedSheet[]): string {
  const pages = sheets.flatMap(({ title, lines, styleFactor }) => [
    title,
    ...lines.flatMap(formatLine),
    ...(styleFactor
      ? [`${`× ${styleFactor}`.padStart(10)}  Style: ${styleFactor === 1 ? 'no' : 'a'} warning`]
      : []),
    '',
  ]);
  return [...pages, ...sheets.flatMap(summarise)].join('\n');
}
