const ENTRY =
  'words?|symbols?|answers?|pictures?|images?|icons?|names?|items?|terms?|entry|entries';
const ENTRY_HEADING = new RegExp(`^(?:${ENTRY}|vocabulary)[ _#-]*\\d*:?$`, 'i');
const LABEL_HEADING = /^(?:(?:card[ _]?)?(?:#|no\.?|nr\.?|number|id|index)|cards?)$/i;

/** Whether a cell is a usual heading for a column of entries: "Word", "Symbol 2". */
export function headsEntries(cell: string): boolean {
  return ENTRY_HEADING.test(cell);
}

/** Whether a cell is a usual heading for a column that numbers the rows: "Card", "No.". */
export function headsLabels(cell: string): boolean {
  return LABEL_HEADING.test(cell);
}

/** Titles and headers are looked for in this many rows at the top of a file. */
export const MAX_HEADER_ROWS = 6;
