import { createRandom, type Random, type Seed } from '@sprout-arcade/random';
import { foldWord, lowerCase } from './fold.js';
import type { LetterRules } from './letter-rules.js';
import { getCommonCharacterCount } from './score.js';

/** The words of a game. They may be in any alphabet and either case, and of mixed lengths. */
export interface WordLists {
  /** The words that may be hidden. There must be at least one. */
  readonly answers: readonly string[];
  /** Further words that may be guessed. */
  readonly guesses: readonly string[];
  /** How these words are compared. */
  readonly rules?: LetterRules;
}

/** Word lists, and how answers are drawn from them. */
export interface DictionaryOptions extends WordLists {
  /** How many letters an answer may share with the one before it. 2 by default. */
  readonly maxCommonCharacters?: number;
  /** The same seed draws the same answers. It is 0 by default, so pass one for real play. */
  readonly seed?: Seed;
  /** The answer that was drawn last, to carry on from an earlier dictionary. */
  readonly lastWord?: string;
}

/** In a real list most words may follow any other, so a few blind draws save reading it all. */
const BLIND_DRAWS = 16;

function checkList(name: string, words: unknown): void {
  if (!Array.isArray(words)) throw new TypeError(`${name} must be an array of words`);
  const index = words.findIndex((word) => typeof word !== 'string' || word === '');
  if (index >= 0) throw new TypeError(`${name}[${index}] must be a string that is not empty`);
}

/** One of each word, however often and in whatever form it is listed. */
export function distinctWords(words: readonly string[], rules?: LetterRules): string[] {
  return [...new Map(words.map((word) => [foldWord(word, rules), word])).values()];
}

/** Knows which words may be guessed, and draws answers. */
export class Dictionary {
  /** How its words are compared. */
  readonly rules?: LetterRules;
  readonly #answers: readonly string[];
  readonly #listed: readonly string[];
  /** For each set of rules that has been asked about, the listed spellings of each folded word. */
  readonly #indexes = new Map<string, ReadonlyMap<string, readonly string[]>>();
  readonly #maxCommonCharacters: number;
  readonly #random: Random;
  #lastWord: string;

  constructor(options: DictionaryOptions) {
    const { answers, guesses, maxCommonCharacters = 2, seed = 0, lastWord = '' } = options;
    checkList('answers', answers);
    checkList('guesses', guesses);
    if (answers.length === 0) throw new RangeError('answers must hold at least one word');
    if (!Number.isInteger(maxCommonCharacters) || maxCommonCharacters < 0) {
      throw new RangeError(
        `maxCommonCharacters must be a whole number from 0 up, not ${maxCommonCharacters}`,
      );
    }
    this.rules = options.rules;
    // A word that is listed twice must not be drawn twice as often.
    this.#answers = distinctWords(answers, options.rules);
    this.#listed = [...answers, ...guesses];
    this.#maxCommonCharacters = maxCommonCharacters;
    this.#random = createRandom(seed);
    this.#lastWord = foldWord(lastWord, this.rules);
  }

  /**
   * Draws an answer, spelt as it was listed. It shares at most `maxCommonCharacters` letters with
   * the last one, and is not the last one. Each rule is dropped only if no answer can meet it.
   */
  getNewWord(): string {
    const isNew = (word: string): boolean => foldWord(word, this.rules) !== this.#lastWord;
    const isUnlike = (word: string): boolean =>
      getCommonCharacterCount(foldWord(word, this.rules), this.#lastWord) <=
      this.#maxCommonCharacters;

    const word =
      this.#draw((answer) => isNew(answer) && isUnlike(answer)) ??
      this.#draw(isNew) ??
      this.#random.pick(this.#answers);
    this.#lastWord = foldWord(word, this.rules);
    return word;
  }

  /** Whether a word is in either list, in either case. */
  isWordInDictionary(word: string): boolean {
    return this.spellingOf(word) !== undefined;
  }

  /**
   * A word as it is listed, such as élève for ELEVE, or undefined if it is in neither list. Of
   * several that fold alike it is the one that was typed, or else the first.
   */
  spellingOf(word: string, rules = this.rules): string | undefined {
    const spellings = this.#indexFor(rules).get(foldWord(word, rules));
    const typed = lowerCase(word);
    return spellings?.find((spelling) => lowerCase(spelling) === typed) ?? spellings?.[0];
  }

  #indexFor(rules: LetterRules = {}): ReadonlyMap<string, readonly string[]> {
    const name = JSON.stringify(rules);
    const known = this.#indexes.get(name);
    if (known) return known;
    const index = new Map<string, string[]>();
    for (const word of this.#listed) {
      const folded = foldWord(word, rules);
      const spellings = index.get(folded);
      if (spellings) spellings.push(word);
      else index.set(folded, [word]);
    }
    this.#indexes.set(name, index);
    return index;
  }

  /** One of the answers that fit, each as likely as any other, or undefined if none does. */
  #draw(fits: (word: string) => boolean): string | undefined {
    for (let draws = 0; draws < BLIND_DRAWS; draws++) {
      const word = this.#random.pick(this.#answers);
      if (fits(word)) return word;
    }
    const fitting = this.#answers.filter(fits);
    return fitting.length > 0 ? this.#random.pick(fitting) : undefined;
  }
}
