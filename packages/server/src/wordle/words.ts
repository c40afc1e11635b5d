import { createHmac, randomBytes } from 'node:crypto';
import { USUAL_RULES } from '@sprout-arcade/protocol/wordle';
import {
  createRespeller,
  Dictionary,
  foldLetters,
  foldWord,
  type LetterRules,
  type WordLists,
  type WordSource,
} from '@sprout-arcade/wordle-core';
import { createBag } from './bag.js';

/** The words that a server plays with. */
export interface WordOptions {
  /** The ordinary game. With a teacher's words, all of these are only legal guesses. */
  readonly ordinary: WordLists;
  /** The language of the ordinary words, `en` by default, or `none` if there are none. */
  readonly language?: string;
  readonly teacher?: WordLists & {
    /** Whether a guess need not be in any list. */
    readonly anyGuess?: boolean;
    /** The answer of every game, or true for one answer a day. */
    readonly sameWord?: string | boolean;
  };
}

/** Draws answers and knows the legal guesses. */
export interface Words extends WordSource {
  /** The rules that new games begin under. */
  readonly rules: LetterRules;
  /** Whether a new game could have this answer, as it could not once the teacher's words change. */
  readonly isCurrent: (answer: string) => boolean;
  /** The language whose words of this guess's length and script count beside a teacher's, or `none`. */
  readonly dictionaryFor: (guess: string) => string;
  /** A guess as the teacher spelt it, where capitals have lost that spelling. */
  readonly respell: (guess: string) => string;
}

/** The script of every built-in list. Naming one is no help to a pupil who types another. */
const LATIN = /\p{Script=Latin}/u;

const DAY_MS = 24 * 60 * 60 * 1000;

/** Gives one answer for each local day, in an order that cannot be predicted without the secret. */
function wordOfTheDay(answers: readonly string[], secret: string, now: () => number): () => string {
  // Words are ranked by the spelling that 1.0.0 used, so an update does not change today's.
  const order = [...new Map(answers.map((word) => [foldWord(word, { codePoints: true }), word]))]
    .map(([key, word]) => ({
      word,
      rank: createHmac('sha256', secret).update(`word ${key}`).digest(),
    }))
    .sort((a, b) => a.rank.compare(b.rank));
  return () => {
    const date = new Date(now());
    const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
    return order[day % order.length]?.word ?? '';
  };
}

/** Every letter that a pupil needs a key for, as it is compared, and sorted. */
export function lettersIn({ ordinary, teacher }: WordOptions, rules: LetterRules): string[] {
  if (!teacher) return [];
  const lettersOf = (words: readonly string[], under = rules): string[] =>
    words.flatMap((word) => foldLetters(word, under));
  // A to Z come with any Latin list, and would only crowd the keyboard of another script.
  const builtIn = lettersOf(ordinary.answers, ordinary.rules).filter((letter) => letter > 'z');
  return [...new Set(lettersOf([...teacher.answers, ...teacher.guesses, ...builtIn]))].sort();
}

/** Servers that share `secret` agree on the word of the day, before and after a restart. */
export function createWords(options: WordOptions, secret: string, now = Date.now): Words {
  const { ordinary, teacher, language = 'en' } = options;
  const { answers = [], guesses = [], anyGuess = false, sameWord = false } = teacher ?? {};
  const { rules = USUAL_RULES } = teacher ?? ordinary;
  const seed = randomBytes(8).readBigUInt64BE();
  const dictionary = new Dictionary({
    answers: (teacher ?? ordinary).answers,
    guesses: [...guesses, ...ordinary.answers, ...ordinary.guesses],
    rules,
    seed,
  });
  // A built-in list whose accents do not count may lack some, so it takes a word with any.
  const isBuiltIn = (word: string): boolean =>
    ordinary.rules !== undefined && dictionary.spellingOf(word, ordinary.rules) !== undefined;
  const lengthOf = (word: string): number => foldLetters(word, rules).length;
  const builtInLengths = new Set(
    teacher && [...ordinary.answers, ...ordinary.guesses].map(lengthOf),
  );

  const answerPicker = (): (() => string) => {
    if (typeof sameWord === 'string') return () => sameWord;
    if (sameWord) return wordOfTheDay(answers, secret, now);
    return teacher ? createBag(answers, rules, seed) : () => dictionary.getNewWord();
  };
  const getNewWord = answerPicker();
  const respell = createRespeller([...guesses, ...answers], rules);
  const fold = (word: string): string => foldWord(word, rules);
  const listed = new Set(answers.map(fold));
  return {
    rules,
    getNewWord,
    isCurrent: (answer) =>
      !teacher || (sameWord ? fold(answer) === fold(getNewWord()) : listed.has(fold(answer))),
    spellingOf: (word, under) => dictionary.spellingOf(word, under),
    isWordInDictionary: (word) =>
      anyGuess || dictionary.isWordInDictionary(word) || isBuiltIn(word),
    dictionaryFor: (guess) =>
      LATIN.test(guess) && builtInLengths.has(lengthOf(guess)) ? language : 'none',
    // Most guesses come in plain capitals, and the core compares plain lower case far faster.
    respell: (guess) => respell(guess).replace(/^[A-Z]+$/, (plain) => plain.toLowerCase()),
  };
}
