/** A few milliseconds' worth of cells of the table. */
const CELLS_BETWEEN_POLLS = 1 << 21;

/** The search's own function, which may end it by throwing. */
declare function poll(): void;

let cellsRead = 0;

/** Counts work that is about to begin, so that no pass over a huge list outlasts a time limit. */
export function spend(cells: i32): void {
  cellsRead += cells;
  if (cellsRead < CELLS_BETWEEN_POLLS) return;
  cellsRead = 0;
  poll();
}
