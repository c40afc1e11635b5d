// What `arcade dobble print` shares with the page, without the page's controller.
export { loadBuiltIns } from './control/built-ins.js';
export {
  bestOffer,
  dealOf,
  defaultSet,
  FEWEST_SYMBOLS,
  MOST_DEALS,
  planPrint,
  smallerPlan,
  USUAL_SIZES,
  type PrintDeal,
  type PrintPlan,
} from './control/plan.js';
export { findLostCards } from './drawing/lost-cards.js';
export { cardFileName } from './storage/file-name.js';
