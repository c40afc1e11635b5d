import { SAMPLE_LENGTH } from './limits.js';

/** The character between cells, by name. `none` is a line end that no text has once it is read. */
export const SEPARATORS = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  bar: '|',
  colon: ':',
  space: ' ',
  none: '\u2028',
} as const;

/** What stands between the cells of a row. */
export type Separator = keyof typeof SEPARATORS;

/** A tie goes to the earlier one, which is rarer inside entries: `1,5;2,5` is two numbers. */
const PUNCTUATION = ['tab', 'semicolon', 'comma', 'bar'] as const;

/** The separator that a file declares, by its name or its character. */
export function separatorNamed(text: string | undefined): Separator | undefined {
  const names = Object.keys(SEPARATORS) as Separator[];
  return names.find((name) => name === text?.toLowerCase() || SEPARATORS[name] === text);
}

/**
 * The separator that divides the most lines. Papa Parse's own guess wants rows of equal length, so
 * a title or a short row misleads it. A file whose rows must have several cells (`wide`) and mostly
 * have no punctuation was typed with spaces.
 */
export function findSeparator(text: string, wide: boolean): Separator {
  if (!wide && !/[\t;,|]/.test(text)) return 'none';
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .replace(/(?<=^|[\s,;|])(?:"[^"]*")+/g, 'quoted')
    .replace(/\t?([,;])\t?/g, '$1')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[^\s,;|]/.test(line));
  const linesDivided = (name: Separator): number =>
    lines.filter((line) => line.split(SEPARATORS[name]).filter(Boolean).length > 1).length;

  const best = PUNCTUATION.reduce((a, b) => (linesDivided(b) > linesDivided(a) ? b : a));
  if (wide && linesDivided('space') > 2 * linesDivided(best)) return 'space';
  if (linesDivided(best) > 0) return best;
  // A single column may still have separators around it.
  return (
    PUNCTUATION.find((name) => lines.some((line) => line.includes(SEPARATORS[name]))) ??
    (text.includes(';') ? 'semicolon' : 'comma')
  );
}

/** The commas and semicolons that Chinese, Japanese and Arabic keyboards type, the surest first. */
const OTHER_COMMAS = ['；', '؛', '，', '،', '、'];

/**
 * Writes another script's commas as plain ones, where they must be what divides the cells: the text
 * has no other separator, and is one line or `needsCells` in most. Elsewhere they are within entries.
 */
export function withPlainCommas(text: string, needsCells: boolean): string {
  if (/[\t;,|]/.test(text)) return text;
  const lines = text
    .slice(0, SAMPLE_LENGTH)
    .split('\n')
    .filter((line) => line.trim());
  if (!needsCells && lines.length > 1) return text;
  const comma = OTHER_COMMAS.find(
    (each) => 2 * lines.filter((line) => line.includes(each)).length > lines.length,
  );
  return comma ? text.replaceAll(comma, ',') : text;
}
