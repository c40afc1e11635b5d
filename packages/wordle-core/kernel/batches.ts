// Two ways to count several guesses' collisions at once, where a feedback is one byte. Each leaves
// its results in `COUNTS`.
import { at, put, List } from './list';
import { rows, size } from './set';

export const COUNTS: List = memory.data(16 * 4, 16);

/** One vector for each answer, so `compareBlock` takes sets of up to 128. */
const VECTORS = memory.data(128 * 16, 16);
/** For each of four guesses, a byte by feedback. All are 0 between calls. */
const MARKS = memory.data(4 * 256, 16);

/** Adds 1 in each lane that has no repeat. A comparison gives −1 for true. */
function countFirsts(classes: v128, repeats: v128): v128 {
  return i8x16.sub(classes, v128.not(repeats));
}

/**
 * Measures 16 consecutive guesses, one in each lane, by comparing each answer's feedback with those
 * of all earlier answers. The cost is quadratic, so it suits small sets. It gives false, and no
 * counts, if no guess has under `limit` collisions.
 */
export function compareBlock(first: i32, limit: i32): bool {
  let classes = i8x16.splat(0);
  for (let index = 0; index < size; index += 4) {
    const a = v128.load(at(rows, index) + first);
    const b = v128.load(at(rows, index + 1) + first);
    const c = v128.load(at(rows, index + 2) + first);
    const d = v128.load(at(rows, index + 3) + first);
    let repeatsA = i8x16.splat(0);
    let repeatsB = i8x16.eq(b, a);
    let repeatsC = v128.or(i8x16.eq(c, a), i8x16.eq(c, b));
    let repeatsD = v128.or(i8x16.eq(d, a), v128.or(i8x16.eq(d, b), i8x16.eq(d, c)));
    const end = VECTORS + (index << 4);
    for (let address = VECTORS; address < end; address += 32) {
      const one = v128.load(address);
      const other = v128.load(address, 16);
      repeatsA = v128.or(repeatsA, v128.or(i8x16.eq(a, one), i8x16.eq(a, other)));
      repeatsB = v128.or(repeatsB, v128.or(i8x16.eq(b, one), i8x16.eq(b, other)));
      repeatsC = v128.or(repeatsC, v128.or(i8x16.eq(c, one), i8x16.eq(c, other)));
      repeatsD = v128.or(repeatsD, v128.or(i8x16.eq(d, one), i8x16.eq(d, other)));
    }
    v128.store(end, a);
    v128.store(end, b, 16);
    v128.store(end, c, 32);
    v128.store(end, d, 48);
    classes = countFirsts(countFirsts(classes, repeatsA), repeatsB);
    classes = countFirsts(countFirsts(classes, repeatsC), repeatsD);

    const tooFew = min(index + 4, size) - limit;
    if (tooFew > 0 && !v128.any_true(i8x16.gt_s(classes, i8x16.splat(i8(tooFew))))) return false;
  }
  v128.store(VECTORS, classes);
  for (let lane = 0; lane < 16; lane++) put(COUNTS, lane, size - load<u8>(VECTORS + lane));
  return true;
}

function countAndClear(marks: usize): i32 {
  let bytes = i8x16.splat(0);
  for (let address = marks; address < marks + 256; address += 32) {
    bytes = i8x16.add(bytes, i8x16.add(v128.load(address), v128.load(address, 16)));
    v128.store(address, i8x16.splat(0));
    v128.store(address, i8x16.splat(0), 16);
  }
  // There are at most 243 marks, so no byte of these sums overflows. The product adds up the bytes.
  const halves = u64(i64x2.extract_lane(bytes, 0) + i64x2.extract_lane(bytes, 1));
  const quarters = u32(halves) + u32(halves >> 32);
  return (quarters * 0x01010101) >>> 24;
}

/**
 * Measures any four guesses, by marking each feedback that occurs and counting the marks at the end.
 * No store waits for a load of an earlier one, so it suits large sets.
 */
export function markFour(a: i32, b: i32, c: i32, d: i32): void {
  const end = rows + (size << 2);
  for (let address = rows; address < end; address += 4) {
    const row = load<i32>(address);
    store<u8>(load<u8>(row + a), 1, MARKS);
    store<u8>(load<u8>(row + b), 1, MARKS + 256);
    store<u8>(load<u8>(row + c), 1, MARKS + 512);
    store<u8>(load<u8>(row + d), 1, MARKS + 768);
  }
  for (let lane = 0; lane < 4; lane++) {
    put(COUNTS, lane, size - countAndClear(MARKS + (lane << 8)));
  }
}
