import {
  createPreferences,
  createStore,
  createTranslator,
  type Messages,
  type StorageProblem,
  type Translate,
} from '@sprout-arcade/play';
import { createHost } from '../host.js';

const [problems, report] = createStore<StorageProblem | null>(null);
export { problems };

/** The data folder of whoever is playing. What goes wrong with it is told through `problems`. */
export const host = createHost(report);

/** The settings that hold in every game. */
export const preferences = createPreferences(host);

/** A translator that follows the player's language. Scripting commands always speak English. */
export function translatorFor<M extends Messages>(messages: M): Translate<M> {
  return createTranslator(messages, () => preferences.getState().language);
}
