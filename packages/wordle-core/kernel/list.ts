/** The address of some 32-bit numbers, which start as zeros. Nothing checks an index. */
export type List = usize;

export function newList(length: i32): List {
  return heap.alloc(length << 2);
}

export function at(list: List, index: i32): i32 {
  return load<i32>(list + (index << 2));
}

export function put(list: List, index: i32, value: i32): void {
  store<i32>(list + (index << 2), value);
}
