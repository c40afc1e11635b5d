// Looks through a list of guesses for those with few collisions on the set in focus.
import { compareBlock, COUNTS, markFour } from './batches';
import { at, newList, put, List } from './list';
import { spend } from './poll';
import { collisions, isMember, isWide, size } from './set';

/** Marking is quicker than comparing above this many answers, and than stamping from the next. */
const LARGEST_COMPARED = 96;
const SMALLEST_MARKED = 24;

/** The guesses to scan, in rising order. */
export let guesses: List = 0;
/** Each guess that a scan keeps, and then its collisions. */
export let found: List = 0;

let foundCount = 0;
let limit = 0;
let margin = 0;

export function allocateScan(wordCount: i32): void {
  guesses = newList(wordCount);
  found = newList(2 * wordCount);
}

function consider(guess: i32, count: i32): void {
  if (count >= limit || isMember(guess)) return;
  put(found, 2 * foundCount, guess);
  put(found, 2 * foundCount++ + 1, count);
  // With one collision or none the bound is exact, so only a guess with fewer can beat it.
  limit = count <= 1 ? count : min(limit, count + margin);
}

/** The index after the last guess that lies in the same block of 16 as the one at `start`. */
function blockEnd(start: i32, count: i32): i32 {
  const last = at(guesses, start) | 15;
  if (start + 15 < count && at(guesses, start + 15) === last) return start + 16;
  let end = start + 1;
  while (end < count && at(guesses, end) <= last) end++;
  return end;
}

/** Considers one guess or more from `start` in the quickest way, and gives the next index. */
function step(start: i32, count: i32): i32 {
  spend(size);
  const guess = at(guesses, start);
  const end = isWide || size > LARGEST_COMPARED ? start : blockEnd(start, count);
  // Comparing costs the same however few of a block's guesses are listed.
  if (6 * (end - start) > size) {
    if (!compareBlock(guess & ~15, limit)) return end;
    for (let index = start; index < end; index++) {
      consider(at(guesses, index), at(COUNTS, at(guesses, index) & 15));
    }
    return end;
  }
  if (!isWide && size >= SMALLEST_MARKED && start + 4 <= count) {
    markFour(guess, at(guesses, start + 1), at(guesses, start + 2), at(guesses, start + 3));
    for (let lane = 0; lane < 4; lane++) consider(at(guesses, start + lane), at(COUNTS, lane));
    return start + 4;
  }
  consider(guess, collisions(guess, limit));
  return start + 1;
}

export function scan(count: i32, firstLimit: i32, marginOfBest: i32): i32 {
  foundCount = 0;
  limit = firstLimit;
  margin = marginOfBest;
  for (let index = 0; index < count && limit > 0;) index = step(index, count);
  return foundCount;
}
