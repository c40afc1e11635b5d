import { PICTURE_SET_IDS } from '@sprout-arcade/dobble-print';
import { readMaterials } from '@sprout-arcade/dobble-print/maker';
import { jsonFormat, type Format } from '@sprout-arcade/play';
import * as z from 'zod/mini';
import type { Draft } from '../control/draft.js';

const storedFormat = jsonFormat(
  z.object({
    choices: z.object({
      set: z.enum(PICTURE_SET_IDS),
      fill: z.boolean(),
      pair: z.boolean(),
      perCard: z.nullable(z.int().check(z.positive())),
      cardCount: z.nullable(z.int().check(z.gte(2))),
    }),
    /** How many of the materials' symbols, which come first, are the user's own. */
    ownCount: z.int().check(z.nonnegative()),
    materials: z.pipe(z.unknown(), z.transform(readMaterials)),
  }),
  'inline',
);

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
