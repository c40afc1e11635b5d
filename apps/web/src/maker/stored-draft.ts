import { PICTURE_SET_IDS } from '@sprout-arcade/dobble-print';
import { PrintError, readMaterials } from '@sprout-arcade/dobble-print/maker';
import * as z from 'zod/mini';
import type { Draft } from './draft.js';

const VERSION = 1;

const versionSchema = z.object({ version: z.int().check(z.positive()) });

const storedSchema = z.object({
  choices: z.object({
    set: z.enum(PICTURE_SET_IDS),
    fill: z.boolean(),
    pair: z.boolean(),
    perCard: z.nullable(z.int().check(z.positive())),
    cardCount: z.nullable(z.int().check(z.gte(2))),
  }),
  /** How many of the materials' symbols, which come first, are the user's own. */
  ownCount: z.int().check(z.nonnegative()),
  materials: z.unknown(),
});

/** A draft as the text that is stored. */
export function writeDraft({ own, stock, card, print, ...choices }: Draft): string {
  const materials = { card, print, symbols: [...own, ...stock] };
  return JSON.stringify({ version: VERSION, choices, ownCount: own.length, materials });
}

/** Reads and checks what `writeDraft` wrote. It throws if that is damaged, or from a later release. */
export function readDraft(text: string): Draft {
  const json: unknown = JSON.parse(text);
  const { version } = versionSchema.parse(json);
  if (version > VERSION) throw new PrintError('project-newer', { version });
  const { choices, ownCount, materials } = storedSchema.parse(json);
  const { symbols, ...settings } = readMaterials(materials);
  const [own, stock] = [symbols.slice(0, ownCount), symbols.slice(ownCount)];
  return { ...choices, ...settings, own, stock };
}
