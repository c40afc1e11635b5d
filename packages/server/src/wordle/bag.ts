import { createRandom, type Seed } from '@sprout-arcade/random';
import { foldWord, getCommonCharacterCount, type LetterRules } from '@sprout-arcade/wordle-core';

/** How many letters an answer may share with the one before it, as in a `Dictionary`. */
const MOST_SHARED = 2;

/**
 * Deals every word once before any comes again. Each is unlike the last, if any that is left can be.
 * A `Dictionary` always keeps that rule, so the one unlike word of a short list gets half the games.
 */
export function createBag(
  answers: readonly string[],
  rules: LetterRules,
  seed: Seed,
): () => string {
  const words = new Map(answers.map((word) => [foldWord(word, rules), word]));
  const random = createRandom(seed);
  let bag: string[] = [];
  let last = '';
  const isNew = (key: string): boolean => key !== last;
  const isUnlike = (key: string): boolean =>
    isNew(key) && getCommonCharacterCount(key, last) <= MOST_SHARED;

  return () => {
    if (bag.length === 0) bag = random.shuffle([...words.keys()]);
    const unlike = bag.findLastIndex(isUnlike);
    // Only a list of one word has none that is new, and −1 then takes that word.
    [last = ''] = bag.splice(unlike < 0 ? bag.findLastIndex(isNew) : unlike, 1);
    return words.get(last) ?? '';
  };
}
