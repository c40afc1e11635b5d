import { createInstance } from 'i18next';

/**
 * Sentences by key, in i18next's syntax: `{{name}}` stands for a value, and keys that end in `.one`
 * and `.other` are the plural forms chosen by `count`.
 */
type Catalogue = Readonly<Record<string, string>>;

/** One catalogue for each language. */
export interface Messages<English extends Catalogue = Catalogue> {
  readonly en: English;
}

type WithoutPlural<Key> = Key extends `${infer Stem}.${'one' | 'other'}` ? Stem : Key;

/** The keys that can be asked of some messages. */
export type MessageKey<M extends Messages> = WithoutPlural<keyof M['en']> & string;

/** Gives the sentence for a key, as plain text. */
export type Translate<M extends Messages> = (
  key: MessageKey<M>,
  values?: Readonly<Record<string, string | number>>,
) => string;

/** A translator with an i18next instance of its own, so that each game loads only its messages. */
export function createTranslator<M extends Messages>(messages: M): Translate<M> {
  const i18n = createInstance();
  void i18n.init({
    lng: 'en',
    resources: { en: { translation: messages.en } },
    initAsync: false,
    keySeparator: false,
    nsSeparator: false,
    pluralSeparator: '.',
    // The result is text, never markup: React and the terminal each escape it their own way.
    interpolation: { escapeValue: false },
  });
  return (key: string, values = {}) =>
    i18n.t(key, { replace: values, count: values.count as number | undefined });
}
