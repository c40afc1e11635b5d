/** More names than this on one screen could not be read from the back of a room. */
export const NAMES_A_PAGE = 50;

/** A name's box is about this many times as wide as it is high. */
const CHIP_SHAPE = 3.4;

/** A few names are laid out as if there were this many, so that none is huge. */
const FEWEST_CELLS = 12;

/** The columns and rows that give some names the largest boxes in an area. */
export function chipGrid(
  count: number,
  width: number,
  height: number,
): { readonly columns: number; readonly rows: number } {
  const cells = Math.max(count, FEWEST_CELLS);
  const grids = Array.from({ length: cells }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(cells / (at + 1))];
    return { columns, rows, size: Math.min(width / columns / CHIP_SHAPE, height / rows) };
  });
  return grids.reduce((best, grid) => (grid.size > best.size ? grid : best));
}
