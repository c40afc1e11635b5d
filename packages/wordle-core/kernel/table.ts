// The feedback table has a row for each answer, and one more for the shares that are added to them.
let table = 0;
let rowBytes = 0;
let shares = 0;

/** Sets the rows aside, starting on a cache line, and gives their address. */
export function allocateTable(answerCount: i32, bytesOfRow: i32): i32 {
  rowBytes = bytesOfRow;
  table = (i32(heap.alloc((answerCount + 1) * rowBytes + 63)) + 63) & ~63;
  shares = rowOf(answerCount);
  return table;
}

export function rowOf(answer: i32): i32 {
  return table + answer * rowBytes;
}

/** No cell overflows, so its width does not matter. */
export function addShares(answer: i32): void {
  const row = rowOf(answer);
  const added = shares;
  for (let offset = 0, end = rowBytes; offset < end; offset += 16) {
    v128.store(row + offset, i32x4.add(v128.load(row + offset), v128.load(added + offset)));
  }
}

/** As `addShares` to a row of zeros. Reading new memory before writing it faults each page twice. */
export function copyShares(answer: i32): void {
  memory.copy(rowOf(answer), shares, rowBytes);
}
