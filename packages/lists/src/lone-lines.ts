import type { Parts } from './list-header.js';
import { Refusal, type Contents, type Row } from './reading.js';
import { cite, filled } from './row.js';
import type { Table } from './table.js';

/** What a line without a separator is, among rows that have one: the end of the row above, or not. */
export type LoneLines = 'join' | 'keep';

function joinLoneLines(rows: readonly Row[]): Row[] {
  const joined: { line: number; cells: string[] }[] = [];
  for (const { line, cells } of rows) {
    const above = joined.at(-1)?.cells ?? [];
    if (cells.length > 1 || above.length < 2) joined.push({ line, cells: [...cells] });
    else above.push(`${above.pop() ?? ''} ${cells.join('')}`.trim());
  }
  return joined;
}

/** These show for themselves where a row ends. */
const UNAMBIGUOUS: readonly Table['syntax'][] = ['json', 'workbook', 'anki'];

/**
 * Settles lines that may continue a definition, as in Quizlet's exports. A spreadsheet writes a
 * separator even before a blank cell, so its rows are never in doubt. The user is asked if the file
 * is shaped as such an export is, or if each row `needsTwo` cells. Otherwise the doubt is noted.
 */
export function settleLoneLines(
  { syntax }: Table,
  { header, body }: Parts,
  choice: LoneLines | undefined,
  needsTwo: boolean,
): Contents<Row> {
  if (choice === 'join') return { items: joinLoneLines(body), notes: [] };
  const start = body.findIndex((row) => filled(row).length > 1);
  const isSettled = choice === 'keep' || start < 0 || UNAMBIGUOUS.includes(syntax);
  const lone = isSettled ? undefined : body.slice(start).find(({ cells }) => cells.length === 1);
  if (!lone) return { items: body, notes: [] };

  const isExport =
    header.length === 0 &&
    (syntax === 'tab' || syntax === 'semicolon-rows') &&
    body.every(({ cells }) => cells.length <= 2);
  if (needsTwo || isExport) throw new Refusal('maybe-continued', cite(lone));
  return { items: body, notes: [{ code: 'kept-lone', values: cite(lone) }] };
}
