export { createReview, isClassic } from './control/game-question.js';
export {
  createHelper,
  HELPER_KEYS,
  isClashing,
  suggestedWord,
  type Helper,
} from './control/helper.js';
export { createHint, HINT_STEPS } from './control/hint.js';
export { TOP_MARK } from './control/ratings.js';
export type { CoachRequest } from './control/request.js';
export type { CoachPorts, CoachSession } from './control/session.js';
export { createCoachTask, type CoachWorker, type Findings } from './control/task.js';
export {
  describeHelp,
  describeHelperFault,
  describeHint,
  describeLimits,
  describeProgress,
  type CoachText,
} from './drawing/advice-text.js';
export {
  ratingsOf,
  reviewCards,
  type Figure,
  type Rating,
  type ReviewCard,
} from './drawing/review-card.js';
