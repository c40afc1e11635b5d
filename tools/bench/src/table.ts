type Row = readonly (string | number)[];

function formatCell(cell: string | number): string {
  if (typeof cell === 'string') return cell;
  return cell.toLocaleString(
    'en',
    Math.abs(cell) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

/** Lines up rows under a header: the first column on the left, and figures on the right. */
export function formatTable(header: readonly string[], rows: readonly Row[]): string {
  const lines = [header, ...rows].map((row) => row.map(formatCell));
  const widths = header.map((_, column) =>
    Math.max(...lines.map((line) => line[column]?.length ?? 0)),
  );
  const pad = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[column] ?? 0) : cell.padStart(widths[column] ?? 0);
  return lines.map((line) => line.map(pad).join('  ')).join('\n');
}
