// A cheap bound on a guess's total, which refutes nearly all guesses before a search builds their
// classes. A class of m answers costs 2m − 1, and at least as much more as its best guess's collisions.
import { leastCollisions } from './landmarks';
import { at, newList, put, List } from './list';
import {
  collisionsAmong,
  feedback,
  isMember,
  members,
  nextStamp,
  rows,
  size,
  tallies,
  tally,
} from './set';

/** A smaller class is seldom like enough to a landmark for the comparison to raise its bound. */
const SMALLEST_FOR_LANDMARKS = 16;

/** By member. */
let feedbacks: List = 0;
/** By class, its feedback and its size. */
let kinds: List = 0;
let sizes: List = 0;
/** The members and their rows, class by class. */
let sorted: List = 0;
let sortedRows: List = 0;

export function allocateClasses(answerCount: i32, feedbackCount: i32): void {
  feedbacks = newList(answerCount);
  kinds = newList(feedbackCount + 1);
  sizes = newList(feedbackCount);
  sorted = newList(answerCount);
  sortedRows = newList(answerCount);
}

/** Sorts the members by their feedback to a guess, and gives the number of classes. */
function sortIntoClasses(guess: i32): i32 {
  const stamp = nextStamp();
  let classCount = 0;
  for (let index = 0; index < size; index++)
    put(feedbacks, index, feedback(at(rows, index), guess));
  for (let index = 0; index < size; index++) {
    put(kinds, classCount, at(feedbacks, index));
    classCount += i32(tally(at(feedbacks, index), stamp) === 0);
  }
  // Each tally becomes the place of its class's next member.
  for (let kind = 0, start = 0; kind < classCount; start += at(sizes, kind++)) {
    put(sizes, kind, at(tallies, at(kinds, kind)));
    put(tallies, at(kinds, kind), start);
  }
  for (let index = 0; index < size; index++) {
    const place = at(tallies, at(feedbacks, index));
    put(tallies, at(feedbacks, index), place + 1);
    put(sorted, place, at(members, index));
    put(sortedRows, place, at(rows, index));
  }
  return classCount;
}

/** 0 if one of a class's own answers tells them all apart, and otherwise 1. */
function ownCollisions(start: i32, count: i32): i32 {
  for (let index = start; index < start + count; index++) {
    if (collisionsAmong(sortedRows + (start << 2), count, at(sorted, index), 1) === 0) return 0;
  }
  return 1;
}

export function guessBound(guess: i32, cutoff: i32): i32 {
  const classCount = sortIntoClasses(guess);
  let total = 3 * size - classCount - i32(isMember(guess));
  // Large classes come first, as a landmark raises their bounds by more.
  for (let kind = 0, start = 0; kind < classCount && total < cutoff; start += at(sizes, kind++)) {
    const count = at(sizes, kind);
    if (count < SMALLEST_FOR_LANDMARKS) continue;
    const least = leastCollisions(sorted + (start << 2), count, cutoff - total);
    total += least > 0 ? least : ownCollisions(start, count);
  }
  for (let kind = 0, start = 0; kind < classCount && total < cutoff; start += at(sizes, kind++)) {
    const count = at(sizes, kind);
    if (count > 2 && count < SMALLEST_FOR_LANDMARKS) total += ownCollisions(start, count);
  }
  return total;
}
