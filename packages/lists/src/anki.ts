// Anki's "Notes in plain text": lines such as `#separator:tab`, and then one note a row.
import { decodeHTMLStrict } from 'entities/decode';
import { delimitedRows } from './delimited.js';
import { SAMPLE_LENGTH } from './limits.js';
import type { Row } from './reading.js';
import { findSeparator, SEPARATORS, separatorNamed, type Separator } from './separator.js';

const SETTING =
  /^"?#(separator|html|tags|columns|notetype|deck|if matches|(?:notetype|deck|tags|guid) column):(.*)$/i;

const PADDED = /\w[,;]+$/;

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
    const isComment = header.length > 0 && line.startsWith('# ');
    if (key === undefined && line.trim() !== '' && !isComment) break;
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
  const isHtml = settings.get('html')?.toLowerCase() !== 'false';
  // Columns of tags and the like are blanked, so that the others keep their numbers.
  const unread = [...settings]
    .filter(([key]) => key.endsWith(' column'))
    .map(([, at]) => Number(at));
  const declared = separatorNamed(settings.get('separator')?.replace(/^pipe$/i, 'bar'));
  // Saved again as CSV, an export shows that it has several columns but names its old separator.
  const isWide = unread.length > 0 || PADDED.test(header[0]?.cells[0] ?? '');
  const isStale = declared && isWide && !body.includes(SEPARATORS[declared]);
  const separator = given ?? (isStale ? undefined : declared) ?? findSeparator(body, false);
  // Two exports that were pasted together have the settings twice.
  const rows = delimitedRows(body, separator).filter(({ cells }) => !SETTING.test(cells[0] ?? ''));
  const notes = rows.map(({ line, cells }) => ({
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
