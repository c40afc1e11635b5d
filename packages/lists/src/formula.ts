// A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
// A cell that already starts so gains one more, so that taking one off always restores it.

/** A cell that must be written to CSV behind an apostrophe. */
export const FORMULA = /^'*[=+\-@＝＋－＠]/;

/** Whether a cell starts with an apostrophe that only keeps it from running as a formula. */
export function isGuarded(cell: string): boolean {
  return cell.startsWith("'") && FORMULA.test(cell);
}
