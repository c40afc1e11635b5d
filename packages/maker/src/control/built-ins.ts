import { wordKey } from '@sprout-arcade/dobble-core/symbols';
import {
  loadPictureSet,
  PICTURE_SET_SIZES,
  type Picture,
  type PictureSetId,
} from '@sprout-arcade/dobble-print';
import {
  builtInSymbols,
  partsOf,
  shareSide,
  type DeckSymbol,
} from '@sprout-arcade/dobble-print/maker';
import { LANGUAGES, loadSentences, type Language } from '@sprout-arcade/locales';
import { pictureMessages } from '@sprout-arcade/locales/pictures';
import type { Draft, Work } from './draft.js';
import { withoutRepeats } from './plan.js';

async function namedIn(language: Language, pictures: readonly Picture[]): Promise<Picture[]> {
  const names = await loadSentences(pictureMessages, language);
  return pictures.map((picture) => ({ ...picture, name: names[picture.id] ?? picture.name }));
}

/** A built-in set as symbols, named in a language. */
export async function loadBuiltIns(set: PictureSetId, language: Language): Promise<DeckSymbol[]> {
  const { pictures } = await loadPictureSet(set);
  return builtInSymbols(await namedIn(language, pictures));
}

/**
 * A draft whose set has its full number of pictures again, after some were removed. Spares are taken
 * in turn from a larger set, after the last one `before` had, so that a removed one does not return.
 */
export async function withSpares(draft: Draft, before: Draft, language: Language): Promise<Draft> {
  const lacking = PICTURE_SET_SIZES[draft.set] - draft.builtIns.length;
  if (lacking <= 0) return draft;
  const set = await loadBuiltIns(draft.set, language);
  const larger = await loadBuiltIns(draft.set === 'medley' ? 'things' : 'medley', language);
  const reserve = withoutRepeats(set, larger);
  const next =
    1 + reserve.findLastIndex((spare) => before.builtIns.some((each) => shareSide(each, spare)));
  const spares = withoutRepeats(
    [...before.own, ...before.builtIns],
    [...reserve.slice(next), ...reserve.slice(0, next)],
  );
  return { ...draft, builtIns: [...draft.builtIns, ...spares.slice(0, lacking)] };
}

/** Maps the names that a draft's set has in any language to its names in one. */
export async function loadTranslations(
  { set, builtIns }: Draft,
  language: Language,
): Promise<ReadonlyMap<string, string>> {
  let pictures = await namedIn(language, (await loadPictureSet(set)).pictures);
  // Swaps and spares come from the largest set.
  if (withoutRepeats(builtInSymbols(pictures), builtIns).length > 0) {
    const { pictures: others } = await loadPictureSet('medley');
    pictures = [...pictures, ...(await namedIn(language, others))];
  }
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
 * stay. Those in type on the cards change only `withWords`, and the cards must then be laid out again.
 */
export function withTranslatedNames(
  { draft, project }: Work,
  translations: ReadonlyMap<string, string>,
  withWords = false,
): Work | null {
  const ownNames = new Set(partsOf(draft.own).map(({ name }) => wordKey(name)));
  const renames = new Map<string, string>();
  for (const { name, word } of draft.builtIns) {
    const isFree = (withWords || !(word ?? draft.pair)) && !ownNames.has(wordKey(name));
    const next = isFree && translations.get(name);
    if (next && next !== name) renames.set(name, next);
  }
  const staying = draft.builtIns.filter(({ name }) => !renames.has(name));
  const taken = new Set([...ownNames, ...staying.map(({ name }) => wordKey(name))]);
  for (const [name, next] of renames) {
    if (taken.has(wordKey(next))) renames.delete(name);
    taken.add(wordKey(renames.get(name) ?? name));
  }
  if (renames.size === 0) return null;

  const renamed = (symbols: readonly DeckSymbol[]): DeckSymbol[] =>
    symbols.map((symbol) => ({ ...symbol, name: renames.get(symbol.name) ?? symbol.name }));
  const isInType = project?.symbols.some(({ name, word }) => word && renames.has(name));
  return {
    draft: { ...draft, builtIns: renamed(draft.builtIns) },
    project: project && !isInType ? { ...project, symbols: renamed(project.symbols) } : null,
  };
}
