import { PICTURE_SET_IDS, PICTURE_SET_SIZES, type PictureSetId } from '@sprout-arcade/dobble-print';
import {
  firstPack,
  isPair,
  type DeckSymbol,
  type Project,
} from '@sprout-arcade/dobble-print/maker';
import type { Language } from '@sprout-arcade/locales';
import { loadBuiltIns } from './built-ins.js';
import { areAllNamed, newDraft, withoutWord, type Draft } from './draft.js';
import { withoutRepeats } from './plan.js';

/** Users' pictures are stored as pixels, so a drawing is one of ours. */
const isBuiltIn = ({ picture }: DeckSymbol): boolean => picture?.kind === 'drawing';

/** The set that has most of some built-in pictures, and the rest of that set. */
async function findSet(
  pictures: readonly DeckSymbol[],
  language: Language,
): Promise<{ set: PictureSetId; rest: DeckSymbol[] }> {
  const isOfSize = (set: PictureSetId): boolean => PICTURE_SET_SIZES[set] === pictures.length;
  let best = { set: PICTURE_SET_IDS[0] ?? 'classic', rest: [] as DeckSymbol[], found: -1 };
  for (const set of new Set([...PICTURE_SET_IDS.filter(isOfSize), ...PICTURE_SET_IDS])) {
    const all = await loadBuiltIns(set, language);
    const rest = withoutRepeats(pictures, all);
    const found = all.length - rest.length;
    if (found > best.found) best = { set, rest, found };
    // A few may have been swapped for those of another set.
    if (found >= 0.9 * pictures.length) break;
  }
  return best;
}

/** The draft from which to go on working on a finished project, with the choices that it shows. */
export async function draftOf(project: Project, language: Language): Promise<Draft> {
  const { card, print, symbols, cards } = firstPack(project);
  const pair = areAllNamed(symbols);
  const own = symbols.filter((symbol) => !isBuiltIn(symbol));
  const pictures = symbols.filter(isBuiltIn).map((each) => (pair ? withoutWord(each) : each));
  const { set, rest } = await findSet(pictures, language);
  return {
    ...newDraft([...pictures, ...rest], language),
    set,
    fill: own.length > 0 && pictures.length > 0,
    pair,
    perCard: cards[0]?.length ?? null,
    cardCount: Math.max(cards.length, 2),
    packs: project.packs ?? (symbols.some(isPair) ? 1 : null),
    card,
    print,
    own,
  };
}
