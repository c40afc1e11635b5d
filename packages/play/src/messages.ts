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
export type Messages = { readonly en: Catalogue } & Readonly<Partial<Record<Language, Catalogue>>>;

type WithoutPlural<Key> = Key extends `${infer Stem}.${'one' | 'other'}` ? Stem : Key;

/** The keys that can be asked of some messages. */
export type MessageKey<M extends Messages> = WithoutPlural<keyof M['en']> & string;

/** Gives the sentence for a key, as plain text. */
export type Translate<M extends Messages> = (
  key: MessageKey<M>,
  values?: Readonly<Record<string, string | number>>,
) => string;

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
      LANGUAGES.map((tag) => [tag, { translation: messages[tag] ?? {} }]),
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
