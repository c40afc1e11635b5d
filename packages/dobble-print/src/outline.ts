/**
 * Where an artwork has ink, on a grid over the square that is centred on its box and as wide as the
 * box's longer side. It is the lengths of alternate blank and inked runs of cells, row by row.
 */
export type Outline = readonly number[];

/** The cells along one side of an outline. */
export const GRID = 64;

/** A picture as rows of red, green, blue and alpha bytes. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** Alpha below this leaves no mark on paper. */
export const FAINTEST_INK = 8;

/** The outline of some rectangles, which `paint` marks. A cell is inked if any of them touches it. */
export function outlineOfRectangles(
  width: number,
  height: number,
  paint: (mark: (left: number, top: number, right: number, bottom: number) => void) => void,
): Outline {
  const cells = new Uint8Array(GRID * GRID);
  const perUnit = GRID / Math.max(width, height);
  const column = (x: number): number => (x - width / 2) * perUnit + GRID / 2;
  const row = (y: number): number => (y - height / 2) * perUnit + GRID / 2;
  paint((left, top, right, bottom) => {
    const from = Math.max(Math.floor(column(left)), 0);
    const to = Math.min(Math.ceil(column(right)), GRID);
    for (let y = Math.max(Math.floor(row(top)), 0); y < Math.min(row(bottom), GRID); y++) {
      cells.fill(1, y * GRID + from, y * GRID + to);
    }
  });

  const runs: number[] = [];
  let start = 0;
  cells.forEach((cell, at) => {
    if (cell === runs.length % 2) return;
    runs.push(at - start);
    start = at;
  });
  return [...runs, cells.length - start];
}

/** The outline of whatever is not transparent. */
export function traceOutline({ width, height, data }: Pixels): Outline {
  const hasInk = (x: number, y: number): boolean =>
    x < width && (data[(y * width + x) * 4 + 3] ?? 0) >= FAINTEST_INK;
  return outlineOfRectangles(width, height, (mark) => {
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const left = x;
        while (hasInk(x, y)) x++;
        // Enlarging a picture blurs each pixel into its neighbours.
        if (x > left) mark(left - 1, y - 1, x + 1, y + 2);
      }
    }
  });
}

/** An outline's cells, row by row: 1 for ink. */
export function outlineCells(outline: Outline): Uint8Array {
  const cells = new Uint8Array(GRID * GRID);
  let at = 0;
  outline.forEach((length, run) => {
    cells.fill(run % 2, at, at + length);
    at += length;
  });
  return cells;
}
