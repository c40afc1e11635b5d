// Sentences about a typed deck, which need nothing of the printing engine.
export { describeProblems } from './drawing/faults.js';
export { describeMending, type Mending } from './drawing/mending.js';
