// What `arcade dobble print` shares with the page, without the page's controller.
export { loadBuiltIns } from './control/built-ins.js';
export {
  bestOffer,
  cardsOf,
  defaultSet,
  FEWEST_SYMBOLS,
  planPrint,
  type PrintPlan,
} from './control/plan.js';
export { cardFileName } from './storage/file-name.js';
