import * as z from 'zod/mini';

const choicesSchema = z.object({
  set: z.enum(['classic', 'animals', 'food', 'things', 'travel', 'medley', 'starter']),
  /** Whether the set makes the user's symbols up to a full deck. */
  fill: z.boolean(),
  /** Whether every picture is paired with its name. */
  pair: z.boolean(),
  /** Null leaves it to the maker, as does a size that the symbols cannot give. */
  perCard: z.nullable(z.int().check(z.positive())),
  /** Null is as many as there can be. */
  cardCount: z.nullable(z.int().check(z.gte(2))),
});

/** How a deck is to be made from its symbols. */
export type Choices = Readonly<z.infer<typeof choicesSchema>>;

/** The classic deck. */
export const DEFAULT_CHOICES: Choices = {
  set: 'classic',
  fill: false,
  pair: false,
  perCard: null,
  cardCount: null,
};

/** The version of `storedDraftSchema` that this release writes. */
export const DRAFT_VERSION = 1;

/** Unfinished work as it is stored. The print engine checks the materials: own symbols come first. */
export const storedDraftSchema = z.object({
  version: z.int().check(z.positive()),
  choices: choicesSchema,
  ownCount: z.int().check(z.nonnegative()),
  materials: z.unknown(),
});
