import Papa from 'papaparse';
import { FORMULA } from './formula.js';

/** How months start in the languages of the app. Beside a number, Excel takes one for a date. */
const MONTH = 'jan|ene|f[eé][bv]|mar|a[pvb]r|ma[iy]|ju[nli]|aug|ao[uû]|ago|sep|oct|nov|d[eéi]c';

/** Text that Excel would turn into a number, date, time, truth value or error, even within quotes. */
const CONVERTED = new RegExp(
  `^[^\\p{L}✓✗]*\\p{Nd}|^(${MONTH})\\p{L}*\\P{L}*\\p{Nd}|^#|^(true|false|vrai|faux|verdadero|falso)$`,
  'iu',
);

/**
 * A table as a CSV file that Excel opens rightly for a user in `locale`. Where decimals have a comma,
 * Excel expects semicolons. Text that it would run or convert is written behind an apostrophe.
 */
export function writeSheet(
  rows: readonly (readonly (string | number)[])[],
  locale: string,
): string {
  const hasDecimalComma = (0.5).toLocaleString(locale).includes(',');
  const asText = (cell: string | number): string | number => {
    if (typeof cell === 'string')
      return FORMULA.test(cell) || CONVERTED.test(cell) ? `'${cell}` : cell;
    return hasDecimalComma && !Number.isInteger(cell) ? String(cell).replace('.', ',') : cell;
  };
  const text = Papa.unparse(
    rows.map((row) => row.map(asText)),
    {
      delimiter: hasDecimalComma ? ';' : ',',
      // With the other separator in it, an unquoted name could start a cell of its own.
      quotes: (cell: unknown) => typeof cell === 'string' && cell !== '',
    },
  );
  return `\uFEFF${text}\r\n`;
}
