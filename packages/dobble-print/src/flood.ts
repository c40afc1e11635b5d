/** The cells round the edge of a grid, numbered row by row. */
export function borderCells(width: number, height: number): number[] {
  return [
    ...Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]),
    ...Array.from({ length: height }, (_, y) => [y * width, y * width + width - 1]),
  ].flat();
}

/** Marks with 1 each cell of a grid that can be reached from `starts` through open cells. */
export function flood(
  width: number,
  height: number,
  starts: readonly number[],
  isOpen: (cell: number) => boolean,
): Uint8Array {
  const reached = new Uint8Array(width * height);
  const pending = [...starts];
  for (let cell = pending.pop(); cell !== undefined; cell = pending.pop()) {
    if (reached[cell] !== 0 || !isOpen(cell)) continue;
    reached[cell] = 1;
    pending.push(cell - width, cell + width);
    if (cell % width > 0) pending.push(cell - 1);
    if (cell % width < width - 1) pending.push(cell + 1);
  }
  return reached;
}
