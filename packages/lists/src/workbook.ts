import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from './limits.js';
import { Refusal } from './reading.js';
import type { Sheet, Workbook } from './source.js';

/** A slice inflates to at most about a thousand times its size, so the limit is seen in time. */
const SLICE = 8192;

/** The last row that a spreadsheet has. */
const LAST_ROW = 1_048_576;

/** The tag that opens a row or a cell: its column's letters, its row, and a slash if it is blank. */
const ADDRESS = /<(?:\w+:)?(?:row|c)\s[^<>]{0,200}?\br=["']([A-Z]*)(\d+)["'][^<>]{0,400}?(\/?)>/g;

function join(chunks: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

/** The archive's XML files. Bytes are counted as they come, since a stated size may be wrong. */
function unzipXml(bytes: Uint8Array): Record<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > LIMITS.bytes) throw new Refusal('unzips-too-large', { limit: LIMITS.bytes / 1e6 });
      chunks.push(chunk);
      if (isLast) files.set(file.name, join(chunks));
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += SLICE) {
    archive.push(bytes.subarray(at, at + SLICE), at + SLICE >= bytes.length);
  }
  return Object.fromEntries(files);
}

const columnNumber = (letters: string): number =>
  letters.split('').reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);

/** The library fills in every blank as far as the last cell, so one far cell could make billions. */
function requireSmallSheets(files: readonly Uint8Array[]): void {
  let earlierCells = 0;
  for (const file of files) {
    let [rows, columns] = [0, 0];
    for (const [, letters = '', row, blank] of strFromU8(file).matchAll(ADDRESS)) {
      if (letters && !blank) {
        rows = Math.max(rows, Number(row));
        columns = Math.max(columns, columnNumber(letters));
      }
      if (rows > LIMITS.lines || Number(row) > LAST_ROW) {
        throw new Refusal('too-many-lines', { limit: LIMITS.lines });
      }
      if (earlierCells + rows * columns > LIMITS.cells) {
        throw new Refusal('too-many-cells', { limit: LIMITS.cells });
      }
    }
    earlierCells += rows * columns;
  }
}

/** A cell as text. A number has the 15 digits that a spreadsheet shows, and a date is in ISO form. */
function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  if (typeof value === 'boolean') return String(value).toUpperCase();
  if (!(value instanceof Date)) return '';
  return value
    .toISOString()
    .replace(/(?:T00:00)?:00\.000Z$|\.\d+Z$/, '')
    .replace('T', ' ');
}

async function readSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const files = unzipXml(bytes);
  requireSmallSheets(Object.values(files));
  // The library takes only an archive. One that is not compressed costs it nothing to open.
  const sheets = await readXlsxFile(zipSync(files, { level: 0 }));
  return sheets
    .map(({ sheet, data }, index) => ({
      name: sheet.replace(/\p{C}/gu, ''),
      number: index + 1,
      rows: data.map((cells, at) => ({ line: at + 1, cells: cells.map(cellText) })),
    }))
    .filter(({ rows }) => rows.some(({ cells }) => cells.some(Boolean)));
}

/** Opens an `.xlsx` file. It never rejects: a fault is kept, for a reader to report. */
export async function openWorkbook(bytes: Uint8Array): Promise<Workbook> {
  try {
    return { sheets: await readSheets(bytes) };
  } catch (error) {
    const { problem } = error instanceof Refusal ? error : new Refusal('not-workbook');
    return { sheets: [], problem };
  }
}
