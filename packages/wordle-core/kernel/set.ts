// The set of answers in focus, and how one guess splits it.
//
// Invariant: each pass over a set takes a new stamp, higher than all in `stamps`, so nothing is
// ever cleared: a feedback has been seen in this pass exactly when it bears the stamp.
import { at, newList, put, List } from './list';
import { spend } from './poll';
import { rowOf } from './table';

const LAST_STAMP = 1 << 30;

/** The answers in focus, in rising order. */
export let members: List = 0;
/** The address of each member's row of the table. Repeats pad it to a multiple of 4. */
export let rows: List = 0;
export let size = 0;
/** Whether a feedback takes two bytes, as it does from six letters on. */
export let isWide = false;
let stamps: List = 0;
/** By feedback. It has a meaning only where the stamp is current. */
export let tallies: List = 0;

let stampCount = 0;
let lastStamp = 0;

export function allocateSet(answerCount: i32, feedbackCount: i32): void {
  members = newList(answerCount);
  rows = newList(answerCount + 3);
  stamps = newList(feedbackCount);
  tallies = newList(feedbackCount);
  stampCount = feedbackCount;
  isWide = feedbackCount > 256;
}

export function focus(count: i32): void {
  size = count;
  for (let index = 0; index < count + 3; index++) {
    put(rows, index, rowOf(at(members, index < count ? index : 0)));
  }
}

export function isMember(guess: i32): bool {
  let low = 0;
  for (let high = size - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (at(members, middle) < guess) low = middle + 1;
    else high = middle;
  }
  return at(members, low) === guess;
}

export function feedback(row: i32, guess: i32): i32 {
  return isWide ? load<u16>(row + 2 * guess) : load<u8>(row + guess);
}

export function nextStamp(): i32 {
  if (lastStamp === LAST_STAMP) {
    memory.fill(stamps, 0, stampCount << 2);
    lastStamp = 0;
  }
  return ++lastStamp;
}

/** A guess's collisions among some rows, or `limit` as soon as they reach it. */
export function collisionsAmong(some: List, count: i32, guess: i32, limit: i32): i32 {
  const seen = stamps;
  const stamp = nextStamp();
  let found = 0;
  for (let index = 0; index < count && found < limit; index++) {
    const value = feedback(at(some, index), guess);
    found += i32(at(seen, value) === stamp);
    put(seen, value, stamp);
  }
  return min(found, limit);
}

export function collisions(guess: i32, limit: i32): i32 {
  spend(size);
  return collisionsAmong(rows, size, guess, limit);
}

/** Counts one more answer with a feedback, and gives how many had it before in this pass. */
export function tally(value: i32, stamp: i32): i32 {
  const earlier = at(tallies, value) & -i32(at(stamps, value) === stamp);
  put(tallies, value, earlier + 1);
  put(stamps, value, stamp);
  return earlier;
}

export function squares(guess: i32): i32 {
  spend(size);
  const stamp = nextStamp();
  let pairs = 0;
  for (let index = 0; index < size; index++) {
    pairs += tally(feedback(at(rows, index), guess), stamp);
  }
  return size + 2 * pairs;
}
