import {
  createTranslator,
  loadTranslator,
  type Language,
  type Messages,
  type Translate,
  type TranslateAny,
} from '@sprout-arcade/locales';
import { createStore } from '@sprout-arcade/play';
import { createContext, use } from 'react';

/** The language on screen. It follows the chosen one as soon as the page's text has arrived. */
export const ShownLanguage = createContext<Language>('en');

/** The languages that could not be fetched, as when there is no network. English stands in. */
const [unavailableLanguages, setUnavailable] = createStore<readonly Language[]>([]);
export { unavailableLanguages };

/** By language and catalogue, a translator or the promise of one. */
const translators = new Map<string, TranslateAny | Promise<TranslateAny>>();

/** A page in motion asks for the same labels in every frame, so each is looked up only once. */
function memoised(t: TranslateAny): TranslateAny {
  const labels = new Map<string, string>();
  return (key, values) => {
    if (values) return t(key, values);
    const label = labels.get(key) ?? t(key);
    labels.set(key, label);
    return label;
  };
}

async function loadOrUseEnglish(messages: Messages, language: Language): Promise<TranslateAny> {
  try {
    return memoised(await loadTranslator(messages, language));
  } catch {
    setUnavailable([...unavailableLanguages.getState(), language]);
    return memoised(createTranslator(messages));
  }
}

function translatorFor(
  messages: Messages,
  language: Language,
): TranslateAny | Promise<TranslateAny> {
  const id = `${language}/${messages.name}`;
  const translator =
    translators.get(id) ??
    (language === 'en'
      ? memoised(createTranslator(messages))
      : loadOrUseEnglish(messages, language));
  translators.set(id, translator);
  return translator;
}

/**
 * The translator for a catalogue. It suspends while a translation is fetched, and then stays the
 * same function until the language changes.
 */
export function useMessages<M extends Messages>(messages: M): Translate<M> {
  const translator = translatorFor(messages, use(ShownLanguage));
  return translator instanceof Promise ? use(translator) : translator;
}
