import { PICTURE_SET_IDS } from '@sprout-arcade/dobble-print';
import { isPair, readMaterials } from '@sprout-arcade/dobble-print/maker';
import { LANGUAGES } from '@sprout-arcade/locales';
import { jsonFormat, type Format } from '@sprout-arcade/play';
import * as z from 'zod/mini';
import type { Draft } from '../control/draft.js';
import { largestOffer, MOST_DEALS } from '../control/plan.js';

const choices = z.object({
  set: z.enum(PICTURE_SET_IDS),
  fill: z.boolean(),
  pair: z.boolean(),
  perCard: z.nullable(z.int().check(z.positive())),
  cardCount: z.nullable(z.int().check(z.gte(2))),
});

const version1 = z.object({
  choices,
  /** How many of the materials' symbols, which come first, are the user's own. */
  ownCount: z.int().check(z.nonnegative()),
  materials: z.pipe(z.unknown(), z.transform(readMaterials)),
});

/** It has symbols with `sides`, which a reader of version 1 would drop. */
const version2 = z.extend(version1, {
  choices: z.extend(choices, {
    packs: z.nullable(z.literal([1, 2])),
    deal: z.int().check(z.positive(), z.lte(MOST_DEALS)),
    language: z.catch(z.nullable(z.enum(LANGUAGES)), null),
  }),
});

/** Version 1 never went past this many symbols to fill a deck. */
const CLASSIC_SYMBOLS = 57;

const storedFormat = jsonFormat(version1, 'inline').migrate(version2, (stored) => {
  const { choices: chosen, ownCount, materials } = stored;
  // Its pairs were in one mixed pack, and a size left to it was the one with most cards.
  const packs = chosen.pair || materials.symbols.some(isPair) ? (1 as const) : null;
  const isOwnOnly = !chosen.fill || ownCount > CLASSIC_SYMBOLS;
  const unasked = isOwnOnly ? largestOffer(ownCount)?.symbolsPerCard : undefined;
  const perCard = chosen.perCard ?? unasked ?? null;
  return { ...stored, choices: { ...chosen, perCard, packs, deal: 1, language: null } };
});

/** A draft as stored text. Its symbols and settings are checked as strictly as a project file's. */
export const draftFormat: Format<Draft> = {
  parse(text) {
    const reading = storedFormat.parse(text);
    if ('fault' in reading) return reading;
    const { choices, ownCount, materials } = reading.value;
    const { symbols, ...settings } = materials;
    const [own, builtIns] = [symbols.slice(0, ownCount), symbols.slice(ownCount)];
    return { value: { ...choices, ...settings, own, builtIns } };
  },

  stringify({ own, builtIns, card, print, ...choices }) {
    const materials = { card, print, symbols: [...own, ...builtIns] };
    return storedFormat.stringify({ choices, ownCount: own.length, materials });
  },
};
