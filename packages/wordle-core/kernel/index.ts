// The solver's inner loops, in AssemblyScript. `pnpm kernel` compiles them to WebAssembly, and
// src/solver/kernel.ts describes what is exported here.
import { allocateClasses } from './guess-bound';
import { allocateLandmarks } from './landmarks';
import { allocateScan } from './scan';
import { allocateSet } from './set';

export { guessBound } from './guess-bound';
export { addLandmark, landmarkBound } from './landmarks';
export { found, guesses, scan } from './scan';
export { addShares, allocateTable, copyShares } from './table';
export { collisions, focus, members, squares } from './set';

export function allocate(answerCount: i32, wordCount: i32, feedbackCount: i32): void {
  allocateSet(answerCount, feedbackCount);
  allocateClasses(answerCount, feedbackCount);
  allocateScan(wordCount);
  allocateLandmarks(answerCount);
}
