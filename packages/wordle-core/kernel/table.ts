/** Adds one row of the feedback table to another. No cell overflows, so its width does not matter. */
export function addRow(sum: usize, row: usize, bytes: usize): void {
  for (let offset: usize = 0; offset < bytes; offset += 16) {
    v128.store(sum + offset, i32x4.add(v128.load(sum + offset), v128.load(row + offset)));
  }
}

/** As `addRow` to a row of zeros. Reading new memory before writing it would fault each page twice. */
export function copyRow(copy: usize, row: usize, bytes: usize): void {
  memory.copy(copy, row, bytes);
}
