import type { PaperSettings } from '../deck/project.js';
import { PAPERS } from './sheet.js';

/** The blank edge of the guide's pages. */
export const MARGIN = 16;

/**
 * What the first page keeps for the title and rules, in any language, and for the ruler. Being
 * fixed, they let the pages be counted without a font.
 */
export const RESERVED_MM = { top: 88, foot: 31 };

const CELL = { most: 30, least: 14, heightPerWidth: 0.95 };

/** How the key to the symbols is ruled. */
export interface KeyGrid {
  readonly columns: number;
  readonly cellWidth: number;
  readonly rowHeight: number;
  /** How many symbols each page has room for. */
  readonly pages: readonly number[];
}

/** The key has the largest cells that fit one page, or runs on to more pages with the smallest. */
export function keyGrid(paper: PaperSettings['paper'], symbolCount: number): KeyGrid {
  const [pageWidth, pageHeight] = PAPERS[paper];
  const width = pageWidth - 2 * MARGIN;
  const firstHeight = pageHeight - RESERVED_MM.top - RESERVED_MM.foot;
  let columns = Math.ceil(width / CELL.most);
  const rowHeight = (): number => (width / columns) * CELL.heightPerWidth;
  const cellsIn = (height: number): number => columns * Math.floor(height / rowHeight());
  while (cellsIn(firstHeight) < symbolCount && width / (columns + 1) >= CELL.least) columns++;

  const [first, later] = [cellsIn(firstHeight), cellsIn(pageHeight - 2 * MARGIN)];
  const pages = [first];
  for (let placed = first; placed < symbolCount; placed += later) pages.push(later);
  return { columns, cellWidth: width / columns, rowHeight: rowHeight(), pages };
}
