/**
 * Sentences by key, in i18next's syntax: `{{name}}` stands for a value, and keys that end in `.one`
 * and `.other` are the plural forms chosen by `count`.
 */
export type Sentences = Readonly<Record<string, string>>;

/** The parts of the arcade that have a file in each language's folder. */
type CatalogueName =
  | 'arcade'
  | 'wordle'
  | 'snake'
  | 'byow'
  | 'expedition'
  | 'dobble'
  | 'room'
  | 'maker'
  | 'teacher'
  | 'lists'
  | 'pupil'
  | 'print'
  | 'pictures';

/** One catalogue: its English sentences, and the name under which its translations are loaded. */
export interface Messages {
  readonly name: CatalogueName;
  readonly en: Sentences;
}

/** The keys of an English catalogue, no more and no fewer, with other sentences. */
export type Translation<M extends Messages> = Readonly<Record<keyof M['en'], string>>;

/** For a language such as Chinese, whose `.other` forms serve every count. */
export type TranslationWithoutPlurals<M extends Messages> = Omit<Translation<M>, `${string}.one`>;

/** How each of one language's catalogues is fetched. */
export type Loaders = Readonly<
  Record<CatalogueName, () => Promise<{ readonly sentences: Sentences }>>
>;

type WithoutPlural<Key> = Key extends `${infer Stem}.${'one' | 'other'}` ? Stem : Key;

/** The keys that can be asked of a catalogue. */
export type MessageKey<M extends Messages> = WithoutPlural<keyof M['en']> & string;

/** Gives the sentence for a key, as plain text. */
export type Translate<M extends Messages> = (
  key: MessageKey<M>,
  values?: Readonly<Record<string, string | number>>,
) => string;

/** A translator whose keys are not checked, for code that holds those of several catalogues. */
export type TranslateAny = (key: string, values?: Parameters<Translate<Messages>>[1]) => string;
