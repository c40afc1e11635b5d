import { createInstance } from 'i18next';
import type { Messages, Sentences, Translate, TranslateAny } from './catalogue.js';
import { loadersOf, type Language } from './languages.js';

/** Gives the translator of any catalogue, in one language. */
export type Translators = <M extends Messages>(messages: M) => Translate<M>;

/**
 * i18next wants a `.many` form for French millions. Where a form is missing it tries the bare key
 * before it gives up on the language, so that is given the `.other` form.
 */
function withBareKeys(sentences: Sentences): Sentences {
  const bare = Object.entries(sentences).map(
    ([key, sentence]) => [key.replace(/\.other$/, ''), sentence] as const,
  );
  return { ...Object.fromEntries(bare), ...sentences };
}

/** Each translator has an i18next instance of its own, so that it needs only its own catalogue. */
function translatorOf(sentences: Sentences, language: Language): TranslateAny {
  const i18n = createInstance();
  void i18n.init({
    lng: language,
    resources: { [language]: { translation: withBareKeys(sentences) } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    pluralSeparator: '.',
    // The result is text, never markup: React and the terminal each escape it their own way.
    interpolation: { escapeValue: false },
  });
  return (key, values = {}) =>
    i18n.t(key, { replace: values, count: values.count as number | undefined });
}

/** A catalogue's translator in English, which needs no loading. */
export function createTranslator<M extends Messages>(messages: M): Translate<M> {
  return translatorOf(messages.en, 'en');
}

/** Fetches one catalogue's sentences in one language, with their placeholders unfilled. */
export async function loadSentences(messages: Messages, language: Language): Promise<Sentences> {
  const load = (await loadersOf(language))[messages.name];
  return load ? (await load()).sentences : messages.en;
}

/** Fetches one catalogue in one language, and gives its translator. */
export async function loadTranslator<M extends Messages>(
  messages: M,
  language: Language,
): Promise<Translate<M>> {
  return translatorOf(await loadSentences(messages, language), language);
}

/** Fetches the whole of one language, for a front end that cannot wait while it draws. */
export async function loadTranslators(language: Language): Promise<Translators> {
  const loading = Object.entries(await loadersOf(language)).map(
    async ([name, load]) => [name, (await load()).sentences] as const,
  );
  const loaded = new Map(await Promise.all(loading));
  const made = new Map<string, TranslateAny>();
  return ({ name, en }) => {
    const translator = made.get(name) ?? translatorOf(loaded.get(name) ?? en, language);
    made.set(name, translator);
    return translator;
  };
}
