import type { LetterRules } from '@sprout-arcade/wordle-core';
import * as z from 'zod/mini';
import { listSchema, makeList, type Entry, type ListProblem, type WordList } from './list.js';
import { chooseDecoys, findClashes } from './pairs.js';

/** The ways to play a list: Spell it, and Match it. */
export const ACTIVITY_KINDS = ['spell', 'match'] as const;

/** A list, and how it is played. It is all that a pupil's device needs to play alone. */
export interface Activity extends WordList {
  readonly kind: (typeof ACTIVITY_KINDS)[number];
  /** The language, such as `en-GB`, to read the words aloud in. Each is then sent before it is spelt. */
  readonly voice?: string;
  /** Accents count unless these say otherwise. Apostrophes, hyphens and spaces always do. */
  readonly rules?: Pick<LetterRules, 'ignoreAccents' | 'distinct'>;
}

/** Why a list cannot be played. Match it needs three pairs, and two that are unlike each pair. */
export type ActivityProblem =
  | ListProblem
  | { readonly code: 'few-pairs'; readonly limit: number }
  | { readonly code: 'alike-pairs'; readonly word: string };

const FEWEST_PAIRS = 3;

/** The shape of an activity. `makeActivity` applies the limits. */
export const activitySchema = z.extend(listSchema, {
  kind: z.enum(ACTIVITY_KINDS),
  voice: z.optional(z.string().check(z.regex(/^[a-z]{2,3}([-_]\w{1,8}){0,4}$/i))),
  rules: z.optional(
    z.object({
      ignoreAccents: z.optional(z.boolean()),
      distinct: z.optional(z.string().check(z.maxLength(1000), z.regex(/^\p{L}*$/u))),
    }),
  ),
}) satisfies z.ZodMiniType<Activity>;

function problemOfPairs(words: readonly Entry[]): ActivityProblem | undefined {
  if (words.length < FEWEST_PAIRS) return { code: 'few-pairs', limit: FEWEST_PAIRS };
  const clash = findClashes(words);
  const all = [...words.keys()];
  const alone = words.find((_, target) => chooseDecoys(target, all, clash, 2).length === 0);
  return alone && { code: 'alike-pairs', word: alone.word };
}

/**
 * Tidies an activity, and checks that it can be played. Match it cannot use a word that has no clue,
 * so `leftOut` has those.
 */
export function makeActivity(
  given: Activity,
):
  | { readonly activity: Activity; readonly leftOut: Entry[] }
  | { readonly problem: ActivityProblem } {
  const made = makeList(given);
  if ('problem' in made) return made;
  const { kind, voice, rules } = given;
  const { title, words } = made.list;
  if (kind === 'spell') {
    const activity = { kind, title, words, ...(voice && { voice }), ...(rules && { rules }) };
    return { activity, leftOut: [] };
  }
  const pairs = words.filter(({ clue }) => clue !== '');
  const problem = problemOfPairs(pairs);
  if (problem) return { problem };
  return {
    activity: { kind, title, words: pairs },
    leftOut: words.filter(({ clue }) => clue === ''),
  };
}

/** The entry at a place in an activity's list. */
export function entryAt({ words }: WordList, index: number): Entry {
  const entry = words[index];
  if (!entry) throw new RangeError(`the list has no word ${index}`);
  return entry;
}
