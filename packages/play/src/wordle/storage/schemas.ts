import { GuessResult, OWN_WORD_LENGTHS } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { GAME_LANGUAGES, type GameLanguage } from '../control/language.js';
import { MODE_NAMES } from '../control/mode.js';

/** An id is used as a file's name, so it must not be able to hold a path. */
const idSchema = z.string().check(z.regex(/^[a-z0-9-]{1,48}$/));

/** A count, or a day's number. */
export const countSchema = z.int().check(z.nonnegative());

/** How many letters a word has. */
export const lengthSchema = z.int().check(z.gte(OWN_WORD_LENGTHS[0]), z.lte(OWN_WORD_LENGTHS[1]));

/** One letter, in any script. It may be several code points. */
export const letterSchema = z.string().check(z.regex(/^\P{Cc}+$/u));

/** What each letter of a guess showed. */
export const resultsSchema = z.array(z.enum(GuessResult));

/** What a stored game and its result have in common, in version 1. */
export const identitySchema = z
  .object({
    id: idSchema,
    kind: z.enum(MODE_NAMES),
    daily: z.optional(z.object({ day: countSchema, late: z.boolean() })),
    length: lengthSchema,
    hard: z.boolean(),
    hinted: z.optional(z.boolean()),
  })
  .check(
    z.refine(({ kind, daily }) => (kind === 'daily') === (daily !== undefined), {
      path: ['daily'],
    }),
  );

/** What version 2 adds to both. */
export const languageShape = { language: z.optional(z.enum(GAME_LANGUAGES)) };

/** Every game and result of version 2 has a language, unless it is a class's. */
export function hasItsLanguage(item: {
  readonly kind: string;
  readonly language?: GameLanguage;
}): boolean {
  return (item.kind === 'class') === (item.language === undefined);
}

/** A game or a result of version 1, when all of Sproutle's own words were English. */
export function inEnglish<Item extends { readonly kind: string }>(
  item: Item,
): Item & { language?: GameLanguage } {
  return item.kind === 'class' ? item : { ...item, language: 'en' };
}
