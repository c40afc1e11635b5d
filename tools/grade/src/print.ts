import type { MarkedLine, MarkedSheet } from './mark.js';

function formatLine({ title, points, earned, note, tests }: MarkedLine): string[] {
  const mark = earned === null ? 'not marked' : `${earned}/${points}`;
  return [
    `${mark.padStart(10)}  ${title}`,
    ...(note ? [`${' '.repeat(14)}${note}`] : []),
    ...tests.map(
      ({ name, status }) =>
        `${' '.repeat(14)}${status === 'passed' ? '✓' : `✗ ${status}:`} ${name}`,
    ),
  ];
}

const total = ({ title, score, outOf }: MarkedSheet): string => `${title}: ${score}/${outOf}`;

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
  return [...pages, ...sheets.map(total)].join('\n');
}
