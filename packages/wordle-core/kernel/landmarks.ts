// Sets that have been scanned in full, kept to bound the many sets that are much like them.
//
// Invariant: no guess makes more classes of a landmark than its count. One more answer adds at most
// one class, so none makes more classes of any set than that count, plus one for each of the set's
// answers that the landmark lacks.
//
// A page holds 64 landmarks, one in each byte of a line. Its first line has their counts, and then
// each answer has a line that is 1 where the landmark lacks it. Sums stop at 255, which says nothing.
import { at, List } from './list';
import { members, size } from './set';

const LINE = 64;
const UNKNOWN = 255;
/** Only the latest are kept: the sets met next are most like them. */
const PAGES = 16;

let pages: usize = 0;
let pageBytes = 0;
let added = 0;

export function allocateLandmarks(answerCount: i32): void {
  pageBytes = (answerCount + 1) * LINE;
  pages = (heap.alloc(PAGES * pageBytes + LINE) + LINE - 1) & ~(LINE - 1);
}

function pageAt(number: i32): usize {
  return pages + (number % PAGES) * pageBytes;
}

export function addLandmark(leastCollisions: i32): void {
  const page = pageAt(added / LINE);
  const lane = added++ % LINE;
  if (lane === 0) {
    memory.fill(page, u8(UNKNOWN), LINE);
    memory.fill(page + LINE, 1, pageBytes - LINE);
  }
  store<u8>(page + lane, min(size - leastCollisions, UNKNOWN));
  for (let index = 0; index < size; index++) {
    store<u8>(page + (at(members, index) + 1) * LINE + lane, 0);
  }
}

function lowest(a: v128, b: v128, c: v128, d: v128): v128 {
  return i8x16.min_u(i8x16.min_u(a, b), i8x16.min_u(c, d));
}

function hasUnder(bytes: v128, limit: i32): bool {
  return v128.any_true(v128.sub_sat<u8>(i8x16.splat(i8(limit)), bytes));
}

/** The lowest bound on some answers' classes that a page gives, or `known` if none is lower. */
function mostClasses(page: usize, answers: List, count: i32, known: i32): i32 {
  let a = v128.load(page);
  let b = v128.load(page, 16);
  let c = v128.load(page, 32);
  let d = v128.load(page, 48);
  for (let index = 0; index < count; index++) {
    if (index % 8 === 0 && !hasUnder(lowest(a, b, c, d), known)) return known;
    const line = page + (at(answers, index) + 1) * LINE;
    a = v128.add_sat<u8>(a, v128.load(line));
    b = v128.add_sat<u8>(b, v128.load(line, 16));
    c = v128.add_sat<u8>(c, v128.load(line, 32));
    d = v128.add_sat<u8>(d, v128.load(line, 48));
  }
  let most = known;
  while (hasUnder(lowest(a, b, c, d), most)) most--;
  return most;
}

/** Every guess has at least this many collisions on some answers. It stops once that is `enough`. */
export function leastCollisions(answers: List, count: i32, enough: i32): i32 {
  const pageCount = (added + LINE - 1) / LINE;
  let most = min(count, UNKNOWN);
  for (let number = pageCount - 1; number >= max(pageCount - PAGES, 0); number--) {
    most = mostClasses(pageAt(number), answers, count, most);
    if (most < UNKNOWN && count - most >= enough) break;
  }
  return most < UNKNOWN ? count - most : 0;
}

export function landmarkBound(enough: i32): i32 {
  return leastCollisions(members, size, enough);
}
