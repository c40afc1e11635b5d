export { DEFAULT_CHOICES, DRAFT_VERSION, storedDraftSchema, type Choices } from './choices.js';
export { describeProblems } from './faults.js';
export { describeMending, type Mending } from './mend.js';
export { makerMessages, type MakerTranslate } from './messages/index.js';
export { bestOffer, FEWEST_SYMBOLS, filledCount } from './plan.js';
