import { createInstance } from 'i18next';

/**
 * Sentences by key, in i18next's syntax: `{{name}}` stands for a value, and keys that end in `.one`
 * and `.other` are the plural forms chosen by `count`.
 */
type Catalogue = Readonly<Record<string, string>>;

/** The languages on offer, each named in itself, so that it can be found from any other. */
export const LANGUAGE_NAMES = {
  en: 'English',
  fr: 'Français',
  'zh-Hant': '繁體中文',
  'zh-Hans': '简体中文',
} as const;

/** A language's tag. */
export type Language = keyof typeof LANGUAGE_NAMES;

/** The languages in menu order. */
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

/** One catalogue for each language. */
export type Messages = Readonly<Record<Language, Catalogue>>;

/** The keys of an English catalogue, no more and no fewer, with other sentences. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/** Chinese has no singular, so its `.other` forms serve every count. */
export type ChineseTranslation<English> = Omit<Translation<English>, `${string}.one`>;

type WithoutPlural<Key> = Key extends `${infer Stem}.${'one' | 'other'}` ? Stem : Key;

/** The keys that can be asked of some messages. */
export type MessageKey<M extends Messages> = WithoutPlural<keyof M['en']> & string;

/** Gives the sentence for a key, as plain text. */
export type Translate<M extends Messages> = (
  key: MessageKey<M>,
  values?: Readonly<Record<string, string | number>>,
) => string;

/**
 * i18next wants a `.many` form for French millions. Where a form is missing it tries the bare key
 * before it gives up on the language, so that is given the `.other` form.
 */
function withBareKeys(catalogue: Catalogue): Catalogue {
  const bare = Object.entries(catalogue).map(
    ([key, sentence]) => [key.replace(/\.other$/, ''), sentence] as const,
  );
  return { ...Object.fromEntries(bare), ...catalogue };
}

/**
 * A translator with an i18next instance of its own, so that each game loads only its messages. It
 * asks for the language at each sentence, and so follows a change.
 */
export function createTranslator<M extends Messages>(
  messages: M,
  language: () => Language = () => 'en',
): Translate<M> {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    fallbackLng: 'en',
    resources: Object.fromEntries(
      LANGUAGES.map((tag) => [tag, { translation: withBareKeys(messages[tag]) }]),
    ),
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    pluralSeparator: '.',
    // The result is text, never markup: React and the terminal each escape it their own way.
    interpolation: { escapeValue: false },
  });
  return (key: string, values = {}) =>
    i18n.t(key, { lng: language(), replace: values, count: values.count as number | undefined });
}
