import type { WordLists } from '../dictionary.js';
import { foldWord, isPlain, lowerCase } from '../fold.js';
import type { LetterRules } from '../letter-rules.js';
import { foldLetters } from '../word.js';

const SHORTEST = 4;
const LONGEST = 8;
/** The feedback table has one or two bytes for each answer and word. */
const MOST_PAIRS = 250_000_000;

/** Some answers, by their numbers in a `Vocabulary`, in rising order. */
export type AnswerSet = readonly number[];

/** One letter, and where a word has it: bit p of `places` stands for place p. */
export interface Group {
  readonly letter: number;
  readonly places: number;
}

/** The words that hold one letter, and the `places` at which each holds it. */
export interface Holders {
  readonly words: number[];
  readonly places: number[];
}

/** Words by number. The answers come first, so an answer has the same number as a guess. */
export interface Vocabulary {
  /** As they were first listed, in lower case. */
  readonly words: readonly string[];
  readonly rules?: LetterRules;
  /** By folded word. */
  readonly numbers: ReadonlyMap<string, number>;
  readonly answerCount: number;
  readonly wordLength: number;
  /** Each letter's number. */
  readonly alphabet: ReadonlyMap<string, number>;
  /** By letter. */
  readonly holders: readonly Holders[];
  /** Each answer's groups. */
  readonly groups: readonly (readonly Group[])[];
}

/** How many bits are set. */
export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** Where a word, given as its groups, has a letter. */
export function placesOf(groups: readonly Group[], letter: number): number {
  for (const group of groups) if (group.letter === letter) return group.places;
  return 0;
}

/** One group for each different letter of a word. Letters that no listed word has share one. */
export function groupsOf(
  word: string,
  { alphabet, rules }: Pick<Vocabulary, 'alphabet' | 'rules'>,
): Group[] {
  const groups: { letter: number; places: number }[] = [];
  let place = 1;
  for (const text of foldLetters(word, rules)) {
    const letter = alphabet.get(text) ?? alphabet.size;
    const group = groups.find((other) => other.letter === letter);
    if (group) group.places |= place;
    else groups.push({ letter, places: place });
    place <<= 1;
  }
  return groups;
}

/** Numbers the letters in the order in which they are met, and notes which words hold each. */
function spell(
  words: readonly string[],
  wordLength: number,
  rules?: LetterRules,
): Pick<Vocabulary, 'alphabet' | 'holders'> {
  const alphabet = new Map<string, number>();
  const holders: Holders[] = [];
  words.forEach((word, number) => {
    const texts = isPlain(word) ? word : foldLetters(word, rules);
    if (texts.length !== wordLength) {
      throw new RangeError(
        `"${word}" has ${texts.length} letters, but the first answer has ${wordLength}`,
      );
    }
    for (let place = 0; place < wordLength; place++) {
      const text = texts[place] ?? '';
      let letter = alphabet.get(text);
      if (letter === undefined) alphabet.set(text, (letter = alphabet.size));
      const held = (holders[letter] ??= { words: [], places: [] });
      const isRepeat = held.words.at(-1) === number;
      if (!isRepeat) held.words.push(number);
      held.places.push((isRepeat ? (held.places.pop() ?? 0) : 0) | (1 << place));
    }
  });
  return { alphabet, holders };
}

/** Checks and numbers the words. A repeated word counts once. */
export function createVocabulary({ answers, guesses, rules }: WordLists): Vocabulary {
  const numbers = new Map<string, number>();
  const words: string[] = [];
  const add = (text: string): void => {
    const folded = foldWord(text, rules);
    if (numbers.has(folded)) return;
    numbers.set(folded, words.length);
    words.push(isPlain(text) ? text : lowerCase(text));
  };
  answers.forEach(add);
  const answerCount = numbers.size;
  guesses.forEach(add);

  if (answerCount === 0) throw new RangeError('the solver needs at least one answer');
  const wordLength = foldLetters(words[0] ?? '', rules).length;
  if (wordLength < SHORTEST || wordLength > LONGEST) {
    throw new RangeError(
      `the solver takes words of ${SHORTEST} to ${LONGEST} letters, not ${wordLength}`,
    );
  }
  if (answerCount * words.length > MOST_PAIRS) {
    throw new RangeError(
      `${answerCount} answers times ${words.length} words is over the solver's limit of ${MOST_PAIRS / 1e6} million`,
    );
  }
  const { alphabet, holders } = spell(words, wordLength, rules);
  const groups = words.slice(0, answerCount).map((word) => groupsOf(word, { alphabet, rules }));
  return { words, rules, numbers, answerCount, wordLength, alphabet, holders, groups };
}
