import { Refusal, type Remark, type Row } from './reading.js';

/** One sheet of a workbook that is not blank. A row's line is its number in the spreadsheet. */
export interface Sheet {
  readonly name: string;
  /** Its place in the workbook, from 1. */
  readonly number: number;
  readonly rows: readonly Row[];
}

/** A workbook's sheets, or none and the reason that it cannot be opened. */
export interface Workbook {
  readonly sheets: readonly Sheet[];
  readonly problem?: Remark;
}

/** What the readers take: the bytes of a text file, or whatever `openFile` gave. */
export type Source = Uint8Array | Workbook;

/** The rows of the sheet with a name or number, or of the only sheet. */
export function sheetRows({ sheets, problem }: Workbook, wanted?: string): readonly Row[] {
  if (problem) throw new Refusal(problem.code, problem.values);
  const names = sheets.map(({ name }) => name).join(', ');
  if (sheets.length === 0) return [];
  if (wanted === undefined && sheets.length > 1) throw new Refusal('many-sheets', { names });
  const found =
    sheets.find(
      ({ name }) => wanted === undefined || name.toLowerCase() === wanted.toLowerCase(),
    ) ?? sheets.find(({ number }) => String(number) === wanted);
  if (!found) throw new Refusal('no-sheet', { text: wanted ?? '', names });
  return found.rows;
}
