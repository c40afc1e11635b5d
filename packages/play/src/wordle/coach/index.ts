export { createReview } from './control/game-question.js';
export {
  createHelper,
  HELPER_KEYS,
  isClashing,
  suggestedWord,
  wonGame,
  type Helper,
} from './control/helper.js';
export { createHint, HINT_STEPS } from './control/hint.js';
export { STORED_OPENINGS } from './control/openings.js';
export { adviseOutside } from './control/outside-advice.js';
export {
  readGame,
  readWord,
  reviewQuestion,
  type OutsideGame,
  type TypedGame,
} from './control/outside-game.js';
export { reviewOutside, type OutsideReview } from './control/outside-review.js';
export { overallMarks } from './control/overall.js';
export { luckMark, skillOf, TOP_MARK } from './control/ratings.js';
export type { CoachRequest } from './control/request.js';
export { createReviewer, type Reviewer } from './control/reviewer.js';
export type { CoachPorts, CoachSession } from './control/session.js';
export { createCoachTask, type CoachWorker, type Findings } from './control/task.js';
export { describeHint, describeProgress, type CoachText } from './drawing/advice-text.js';
export { describeHelp, describeHelperFault } from './drawing/helper-text.js';
export {
  describeReason,
  ESTIMATE_SIGN,
  type Rating,
  type ReviewCard,
} from './drawing/review-card.js';
export {
  describeGameFault,
  describeReview,
  shareReview,
  type ReviewText,
} from './drawing/review-text.js';
export { describeKept, trendOf, type Trend } from './drawing/trend.js';
export { reviewName, type KeptReview } from './storage/kept-reviews.js';
