import { EM } from '../artwork.js';
import { dealtSymbols, partsOf, type PairSide, type Project } from '../deck/project.js';
import { PAPERS } from './sheet.js';

/** The blank edge of the guide's pages. */
export const MARGIN = 16;

/**
 * What the first page keeps for the title and rules, in any language, and for the ruler. Being
 * fixed, they let the pages be counted without a font.
 */
export const RESERVED_MM = { top: 88, topForPacks: 100, foot: 31 };

/** The most and least width of a cell of the key, and its shape. */
interface Cell {
  readonly most: number;
  readonly least: number;
  readonly heightPerWidth: number;
}

const SYMBOL_CELL: Cell = { most: 30, least: 14, heightPerWidth: 0.95 };

/** The part of a cell's width that each side of a pair may take. */
export const SIDE_WIDTH = 0.43;

/** The smallest type in an answer key, which is about 7 points. */
const LEAST_EM_MM = 2.4;

/** A cell for two sides in a row, as narrow as the longest word allows. */
function pairCell(parts: readonly PairSide[]): Cell {
  const sizeOf = (at: 2 | 3): number =>
    (LEAST_EM_MM / EM) * Math.max(...parts.map(({ word }) => word?.box[at] ?? 0));
  const least = Math.max(44, sizeOf(2) / SIDE_WIDTH);
  const hasPictures = parts.some(({ picture }) => picture);
  const heightPerWidth = Math.max(hasPictures ? 0.3 : 0.18, (1.1 * sizeOf(3)) / least);
  return { most: Math.max(62, least), least, heightPerWidth };
}

/** How the key to the symbols is ruled. */
export interface KeyGrid {
  /** Whether each cell shows two sides in a row. Otherwise a picture is over its name. */
  readonly hasSides: boolean;
  readonly columns: number;
  readonly cellWidth: number;
  readonly rowHeight: number;
  /** How many symbols each page has room for. */
  readonly pages: readonly number[];
}

/** The key has the largest cells that fit one page, or runs on to more pages with the smallest. */
export function keyGrid(project: Project): KeyGrid {
  const symbols = dealtSymbols(project);
  const hasSides = symbols.some(({ sides }) => sides);
  const cell = hasSides ? pairCell(partsOf(symbols)) : SYMBOL_CELL;
  const [pageWidth, pageHeight] = PAPERS[project.print.paper];
  const width = pageWidth - 2 * MARGIN;
  const top = project.packs ? RESERVED_MM.topForPacks : RESERVED_MM.top;
  const firstHeight = pageHeight - top - RESERVED_MM.foot;
  let columns = Math.max(Math.min(Math.ceil(width / cell.most), Math.floor(width / cell.least)), 1);
  const rowHeight = (): number => Math.min((width / columns) * cell.heightPerWidth, firstHeight);
  const cellsIn = (height: number): number => columns * Math.floor(height / rowHeight());
  while (cellsIn(firstHeight) < symbols.length && width / (columns + 1) >= cell.least) columns++;

  const [first, later] = [cellsIn(firstHeight), cellsIn(pageHeight - 2 * MARGIN)];
  const pages = [first];
  for (let placed = first; placed < symbols.length; placed += later) pages.push(later);
  return { hasSides, columns, cellWidth: width / columns, rowHeight: rowHeight(), pages };
}
