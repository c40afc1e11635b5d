export {
  describeHelp,
  describeHelperFault,
  describeHint,
  describeLimits,
  describeProgress,
  type Speech,
} from './advice-text.js';
export type { CoachPorts, Consultation } from './consultation.js';
export { createReview, isClassic } from './game-question.js';
export { createHelper, HELPER_KEYS, isClashing, suggestedWord, type Helper } from './helper.js';
export { createHint, HINT_STEPS } from './hint.js';
export { TOP_MARK } from './marks.js';
export type { CoachOrder } from './order.js';
export {
  ratingsOf,
  reportCards,
  type Figure,
  type Rating,
  type ReportCard,
} from './report-card.js';
export { serveCoach, type Findings } from './service.js';
