import { createHmac, randomBytes } from 'node:crypto';
import { Dictionary, lettersOf, type WordLists } from '@sprout-arcade/wordle-core';

/** The words that a server plays with. */
export interface WordOptions {
  /** The ordinary game. With a teacher's words, all of these are only legal guesses. */
  readonly ordinary: WordLists;
  readonly teacher?: WordLists & {
    /** Whether a guess need not be in any list. */
    readonly anyGuess?: boolean;
    /** The answer of every game, or true for one answer a day. */
    readonly sameWord?: string | boolean;
  };
}

/** Draws answers and knows the legal guesses. */
export interface Words extends Pick<Dictionary, 'getNewWord' | 'isWordInDictionary'> {
  /** A guess as the teacher spelt it, where capitals have lost that spelling. */
  readonly respell: (guess: string) => string;
}

const DAY_MS = 24 * 60 * 60 * 1000;

const normalise = (word: string): string => lettersOf(word).join('');

/** Lower case cannot bring straße back from STRASSE, or ışık from IŞIK. The list can. */
function respeller(listed: readonly string[]): Words['respell'] {
  const spellings = new Set(listed.map(normalise));
  const byCapitals = new Map(listed.map((word) => [word.toUpperCase().normalize(), word]));
  return (guess) =>
    spellings.has(normalise(guess)) ? guess : (byCapitals.get(guess.normalize()) ?? guess);
}

/** Gives one answer for each local day, in an order that cannot be predicted without the secret. */
function wordOfTheDay(answers: readonly string[], secret: string, now: () => number): () => string {
  const order = [...new Map(answers.map((word) => [normalise(word), word]))]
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

/** Every letter of the teacher's words, in lower case and sorted. */
export function lettersIn({ answers, guesses }: WordLists): string[] {
  return [...new Set([...answers, ...guesses].flatMap(lettersOf))].sort();
}

/** Servers that share `secret` agree on the word of the day, before and after a restart. */
export function createWords(options: WordOptions, secret: string, now = Date.now): Words {
  const { ordinary, teacher } = options;
  const dictionary = new Dictionary({
    answers: (teacher ?? ordinary).answers,
    guesses: [...ordinary.answers, ...ordinary.guesses, ...(teacher?.guesses ?? [])],
    seed: randomBytes(8).readBigUInt64BE(),
  });

  const { answers = [], guesses = [], anyGuess = false, sameWord = false } = teacher ?? {};
  const answerPicker = (): (() => string) => {
    if (typeof sameWord === 'string') return () => sameWord;
    return sameWord ? wordOfTheDay(answers, secret, now) : () => dictionary.getNewWord();
  };
  return {
    getNewWord: answerPicker(),
    isWordInDictionary: (word) => anyGuess || dictionary.isWordInDictionary(word),
    respell: respeller([...guesses, ...answers]),
  };
}
