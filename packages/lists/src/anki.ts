// Anki's "Notes in plain text": lines such as `#separator:tab`, and then one note a row.
import { decodeHTMLStrict } from 'entities/decode';
import { delimitedRows } from './delimited.js';
import { SAMPLE_LENGTH } from './limits.js';
import type { Row } from './reading.js';
import { findSeparator, SEPARATORS, separatorNamed, type Separator } from './separator.js';

const SETTING =
  /^"?#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;

const MEDIA = /\[sound:[^[\]]*\]|\[\/?anki:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const HIDDEN = /<(style|script|rt|rp)\b[^<>]*>[^<]*<\/\1>|<!--[^<>]*-->/gi;
const BREAK = /<\/?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>/gi;

function plainText(field: string, isHtml: boolean): string {
  const text = field.replace(MEDIA, '').replace(CLOZE, '$1');
  if (!isHtml) return text;
  return decodeHTMLStrict(text.replace(HIDDEN, '').replace(BREAK, ' ').replace(TAG, ''));
}

/** An export's rows. The lines of settings come first, one row each. */
interface AnkiExport {
  readonly rows: Row[];
  readonly headerRows: number;
}

/** The rows of an export, without markup, or undefined for any other text. */
export function readAnki(text: string, given: Separator | undefined): AnkiExport | undefined {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const lines = sample.split('\n');
  const settings = new Map<string, string>();
  const header: Row[] = [];
  let end = 0;
  for (const line of lines) {
    const [, key, value = ''] = SETTING.exec(line) ?? [];
    if (key === undefined && line.trim() !== '') break;
    end++;
    if (key === undefined) continue;
    // A spreadsheet that saves the file again pads each line with separators.
    settings.set(key.toLowerCase(), value.replace(/(?<=.)["\t,; ]+$/, ''));
    header.push({ line: end, cells: [line] });
  }
  // An older export has no settings, and only its sound tags tell what it is.
  if (header.length === 0 && !sample.includes('[sound:')) return undefined;

  const start = lines.slice(0, end).reduce((sum, line) => sum + line.length + 1, 0);
  const body = '\n'.repeat(end) + text.slice(start);
  const declared = separatorNamed(settings.get('separator')?.replace(/^pipe$/i, 'bar'));
  const separator = given ?? declared ?? findSeparator(body, false);
  const isHtml = settings.get('html')?.toLowerCase() !== 'false';
  // Columns of tags and the like are blanked, so that the others keep their numbers.
  const unread = [...settings]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, at]) => Number(at));
  const notes = delimitedRows(body, separator).map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (unread.includes(at + 1) ? '' : plainText(cell, isHtml))),
  }));
  const named = header.map(({ line, cells: [setting = ''] }) => ({
    line,
    cells: /^#columns:/i.test(setting)
      ? setting.replace(/^.*?:/, '').split(SEPARATORS[separator])
      : [setting],
  }));
  const shown = named.filter(({ cells }) => cells.some((cell) => cell.trim()));
  return { rows: [...shown, ...notes], headerRows: shown.length };
}
