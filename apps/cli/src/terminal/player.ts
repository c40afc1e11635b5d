import {
  createTranslator,
  loadTranslators,
  type Messages,
  type Translate,
  type Translators,
} from '@sprout-arcade/locales';
import { createPreferences, createStore, type StorageProblem } from '@sprout-arcade/play';
import { createHost } from '../host.js';
import { terminalLanguages } from './locale.js';

const [problems, report] = createStore<StorageProblem | null>(null);
export { problems };

/** The data folder of whoever is playing. What goes wrong with it is told through `problems`. */
export const host = createHost(report);

/** The settings that hold in every game. */
export const preferences = createPreferences(host, terminalLanguages(process.env));

const [translators, setTranslators] = createStore<Translators>(createTranslator);
export { translators };

/** Loads the player's language. Until it has arrived, the translators speak the one before. */
export async function loadLanguage(): Promise<void> {
  const { language } = preferences.getState();
  const loaded = await loadTranslators(language);
  if (language === preferences.getState().language) setTranslators(loaded);
}

/** A translator that follows the player's language. Scripting commands always speak English. */
export function translatorFor<M extends Messages>(messages: M): Translate<M> {
  return (key, values) => translators.getState()(messages)(key, values);
}
