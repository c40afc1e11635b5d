export { describeProblems } from './faults.js';
export { cardFileName } from './file-name.js';
export { describeMending, type Mending } from './mend.js';
export { bestOffer, FEWEST_SYMBOLS, filledCount } from './plan.js';
