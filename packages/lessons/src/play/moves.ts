import * as z from 'zod/mini';
import { entryAt, type Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import type { Refused } from '../refusal.js';
import { keyOf, tidy } from '../text.js';
import { dealCards, type Deal } from './deal.js';
import type { Play, Step } from './steps.js';
import { shapeOf } from './tiles.js';
import { currentTurn, rulesOf, turnsOf, type Turn } from './turns.js';

/**
 * What a pupil does. A match names a position on each card. `show` gives up on the word. `unheard`
 * says that a word with no clue cannot be read aloud here, and so turns it into Sproutle.
 */
export type Move =
  | { readonly type: 'spell'; readonly text: string }
  | { readonly type: 'match'; readonly word: number; readonly clue: number }
  | { readonly type: 'show' }
  | { readonly type: 'unheard' };

/** A move, and the `step` of the view that it answers. Sent twice, it counts once. */
export interface Attempt {
  readonly step: number;
  readonly move: Move;
}

const count = z.int().check(z.gte(0));

/** An attempt, as it is sent. */
export const attemptSchema = z.object({
  step: count,
  move: z.discriminatedUnion('type', [
    z.object({ type: z.literal('spell'), text: z.string() }),
    z.object({ type: z.literal('match'), word: count, clue: count }),
    z.object({ type: z.literal('show') }),
    z.object({ type: z.literal('unheard') }),
  ]),
}) satisfies z.ZodMiniType<Attempt>;

/** Whether some text is another of the list's words for the same clue, which would be no mistake. */
function isSynonym(activity: Activity, turn: Turn, text: string): boolean {
  const { word, clue } = entryAt(activity, turn.word);
  const isTyped = (other: string): boolean =>
    keyOf(other, activity.rules) === keyOf(text, activity.rules);
  return (
    clue !== '' &&
    !isTyped(word) &&
    activity.words.some((other) => isTyped(other.word) && keyOf(other.clue) === keyOf(clue))
  );
}

function spell(activity: Activity, turn: Turn, typed: string): Step | Refused {
  const text = tidy(typed);
  if (text.length > LESSON_LIMITS.attemptLength) return { refusal: 'too-long' };
  const rules = rulesOf(activity, turn);
  const key = keyOf(text, rules);
  if (key === '') return { refusal: 'empty' };
  const lengthOf = (word: string): number => shapeOf(word, rules).length;
  if (turn.isGuessed && lengthOf(text) !== lengthOf(entryAt(activity, turn.word).word)) {
    return { refusal: 'wrong-length' };
  }
  if (turn.spellings.some((tried) => keyOf(tried, rules) === key)) return { refusal: 'repeated' };
  if (isSynonym(activity, turn, text)) return { refusal: 'another-word' };
  return { word: turn.word, type: 'spell', text };
}

function match(deal: Deal, turn: Turn, picked: Move & { type: 'match' }): Step | Refused {
  const [word, clue] = [deal.words[picked.word], deal.clues[picked.clue]];
  if (word === undefined || clue === undefined) return { refusal: 'invalid' };
  const isRepeated = turn.matches.some((tried) => tried[0] === word && tried[1] === clue);
  if (isRepeated) return { refusal: 'repeated' };
  return { word: turn.word, type: 'match', match: [word, clue] };
}

function stepFor(activity: Activity, { seed, steps }: Play, move: Move): Step | Refused {
  const turn = currentTurn(activity, seed, turnsOf(activity, steps));
  if (!turn) return { refusal: 'stale' };
  if (move.type === 'show') return { word: turn.word, type: 'show' };
  if (move.type === 'unheard') {
    const isUnprompted = !turn.isGuessed && entryAt(activity, turn.word).clue === '';
    const isAllowed = isUnprompted && turn.spellings.length === 0;
    return isAllowed ? { word: turn.word, type: 'unheard' } : { refusal: 'invalid' };
  }
  if (move.type !== activity.kind) return { refusal: 'invalid' };
  if (move.type === 'spell') return spell(activity, turn, move.text);
  return match(dealCards(activity, seed, turn), turn, move);
}

const describe = (step: Step): string => JSON.stringify(step, ['word', 'type', 'text', 'match']);

/**
 * The play just after an attempt. If that attempt was made before, `isNew` is false, and the play is
 * as it was just after the first time, so the reply is the same and nothing is to be stored. Any
 * other move at a step that has been taken, as from a second tab, is `stale`.
 */
export function playAttempt(
  activity: Activity,
  { seed, steps }: Play,
  { step, move }: Attempt,
): { readonly play: Play; readonly isNew: boolean } | Refused {
  if (step > steps.length) return { refusal: 'stale' };
  const before = steps.slice(0, step);
  const made = stepFor(activity, { seed, steps: before }, move);
  const taken = steps[step];
  if (taken && ('refusal' in made || describe(made) !== describe(taken))) {
    return { refusal: 'stale' };
  }
  return 'refusal' in made ? made : { play: { seed, steps: [...before, made] }, isNew: !taken };
}
