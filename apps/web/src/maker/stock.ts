import { loadPictureSet, type Picture, type PictureSetId } from '@sprout-arcade/dobble-print';
import { builtInSymbols, type DeckSymbol } from '@sprout-arcade/dobble-print/maker';
import { LANGUAGES, type Language } from '@sprout-arcade/locales';
import type { Work } from './draft.js';

const pictureName = (picture: Picture, language: Language): string =>
  language === 'en' ? picture.name : picture.translations[language];

/** A built-in set as symbols, named in a language. */
export async function loadStock(set: PictureSetId, language: Language): Promise<DeckSymbol[]> {
  const { pictures } = await loadPictureSet(set);
  return builtInSymbols(pictures.map((each) => ({ ...each, name: pictureName(each, language) })));
}

/**
 * The work with its built-in pictures named in another language, or null if no name changes. Names
 * that the user gave stay, and so do those that are set in type on the cards.
 */
export function withNamesIn(
  language: Language,
  pictures: readonly Picture[],
  { draft, project }: Work,
): Work | null {
  if (draft.pair) return null;
  const taken = new Set([...draft.own, ...draft.stock].map(({ name }) => name.toLowerCase()));
  const ownNames = new Set(draft.own.map(({ name }) => name));
  const renames = new Map<string, string>();
  for (const { name, word } of draft.stock) {
    const picture = pictures.find((each) =>
      LANGUAGES.some((tag) => pictureName(each, tag) === name),
    );
    const next = picture && !word && !ownNames.has(name) && pictureName(picture, language);
    if (next && !taken.has(next.toLowerCase())) renames.set(name, next);
  }
  if (renames.size === 0) return null;

  const renamed = (symbols: readonly DeckSymbol[]): DeckSymbol[] =>
    symbols.map((symbol) => ({ ...symbol, name: renames.get(symbol.name) ?? symbol.name }));
  return {
    draft: { ...draft, stock: renamed(draft.stock) },
    project: project && { ...project, symbols: renamed(project.symbols) },
  };
}
