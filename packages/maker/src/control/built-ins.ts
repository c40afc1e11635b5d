import { loadPictureSet, type Picture, type PictureSetId } from '@sprout-arcade/dobble-print';
import { builtInSymbols, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { LANGUAGES, loadSentences, type Language } from '@sprout-arcade/locales';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import type { Draft, Work } from './draft.js';

async function namedIn(language: Language, pictures: readonly Picture[]): Promise<Picture[]> {
  const names = await loadSentences(pictureMessages, language);
  return pictures.map((picture) => ({ ...picture, name: names[picture.id] ?? picture.name }));
}

/** A built-in set as symbols, named in a language. */
export async function loadBuiltIns(set: PictureSetId, language: Language): Promise<DeckSymbol[]> {
  const { pictures } = await loadPictureSet(set);
  return builtInSymbols(await namedIn(language, pictures));
}

/** Maps the names that a draft's set has in any language to its names in one. */
export async function loadTranslations(
  { set, builtIns }: Draft,
  language: Language,
): Promise<ReadonlyMap<string, string>> {
  const pictures = await namedIn(language, (await loadPictureSet(set)).pictures);
  const english: Readonly<Record<string, string>> = pictureMessages.en;
  const translations = new Map<string, string>();
  function add(namesOf: (picture: Picture) => (string | undefined)[]): void {
    for (const picture of pictures) {
      for (const name of namesOf(picture)) {
        if (name !== undefined && !translations.has(name)) translations.set(name, picture.name);
      }
    }
  }

  // A picture comes with its names in some languages. Others are fetched only for an unknown name.
  add((picture) => [picture.name, english[picture.id], ...Object.values(picture.translations)]);
  const included = ['en', language, ...Object.keys(pictures[0]?.translations ?? {})];
  for (const other of LANGUAGES.filter((each) => !included.includes(each))) {
    if (builtIns.every(({ name }) => translations.has(name))) break;
    const names = await loadSentences(pictureMessages, other);
    add(({ id }) => [names[id]]);
  }
  return translations;
}

/**
 * The work with its built-in pictures renamed, or null if no name changes. Names that the user gave
 * stay, and so do those that are set in type on the cards.
 */
export function withTranslatedNames(
  { draft, project }: Work,
  translations: ReadonlyMap<string, string>,
): Work | null {
  if (draft.pair) return null;
  const taken = new Set([...draft.own, ...draft.builtIns].map(({ name }) => name.toLowerCase()));
  const ownNames = new Set(draft.own.map(({ name }) => name));
  const renames = new Map<string, string>();
  for (const { name, word } of draft.builtIns) {
    const next = !word && !ownNames.has(name) && translations.get(name);
    if (next && !taken.has(next.toLowerCase())) renames.set(name, next);
  }
  if (renames.size === 0) return null;

  const renamed = (symbols: readonly DeckSymbol[]): DeckSymbol[] =>
    symbols.map((symbol) => ({ ...symbol, name: renames.get(symbol.name) ?? symbol.name }));
  return {
    draft: { ...draft, builtIns: renamed(draft.builtIns) },
    project: project && { ...project, symbols: renamed(project.symbols) },
  };
}
