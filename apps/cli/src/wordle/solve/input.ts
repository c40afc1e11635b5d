import {
  createRespeller,
  foldLetters,
  type LetterRules,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import type { WordLanguage } from '@sprout-arcade/wordle-core/languages';
import { InputError } from '../../failure.js';
import { parseClues } from '../clues.js';
import {
  readGuessFile,
  readWordFile,
  requireOneLength,
  requireWords,
  selectWords,
  type WordFileFlags,
} from '../word-file.js';

/** The flags of `arcade wordle solve`. */
export interface SolveFlags extends WordFileFlags {
  readonly answers?: string;
  readonly guesses?: string;
  readonly length?: number;
  readonly language?: 'en' | WordLanguage;
  readonly first?: string;
  readonly ignoreAccents?: boolean;
  readonly hard?: boolean;
  /** In seconds. */
  readonly timeLimit?: number;
  readonly tree?: string;
  readonly prove?: boolean;
  readonly json?: boolean;
}

/** The length that more than half of some words have, if any. */
function usualLength(lengths: readonly number[]): number | undefined {
  const median = lengths.toSorted((a, b) => a - b)[Math.floor(lengths.length / 2)];
  const count = lengths.filter((length) => length === median).length;
  return count > lengths.length / 2 ? median : undefined;
}

/** A total means nothing if an answer was dropped by a slip, so only other lengths are left out. */
async function readAnswers(
  path: string,
  flags: SolveFlags,
  rules: LetterRules,
  wanted?: number,
): Promise<string[]> {
  const read = await readWordFile(path, flags, rules);
  const words = new Set(requireWords(read, [1, Infinity], 'A word is made of letters.'));
  const file = { ...read, entries: read.entries.filter(({ text }) => words.has(text)) };
  const texts = file.entries.map(({ text }) => text);
  const lengthOf = (word: string): number => foldLetters(word, rules).length;

  let length = wanted;
  if (flags.first) length ??= lengthOf(createRespeller(texts, rules)(flags.first));
  if (flags.skipInvalid) length ??= usualLength(texts.map(lengthOf));
  if (length) return selectWords(file, [length, length]);
  return requireOneLength({ ...file, skipInvalid: false }, lengthOf(texts[0] ?? ''));
}

/** Sproutle's own lists. The English ones lack the newer guesses, as the stored openers do. */
async function loadOwnLists({ language = 'en' }: SolveFlags, length = 5): Promise<WordLists> {
  const english = await import('@sprout-arcade/wordle-core/words');
  // The English loader refuses a length that has no answers, and says which have.
  if (language === 'en' || !english.WORD_LENGTHS.includes(length)) return english.loadWords(length);
  const { loadLanguageWords } = await import('@sprout-arcade/wordle-core/languages');
  return loadLanguageWords(language, length);
}

/** The further words that are legal, with the newer ones if the lists are Sproutle's English. */
export async function legalGuesses(
  lists: WordLists,
  flags: SolveFlags,
): Promise<readonly string[]> {
  const { language = 'en', answers, guesses } = flags;
  if (language !== 'en' || (answers ?? guesses) !== undefined) return lists.guesses;
  const { withNewerWords } = await import('@sprout-arcade/wordle-core/words');
  return withNewerWords(lists).guesses;
}

async function chooseRules({
  language = 'en',
  answers,
  ignoreAccents,
}: SolveFlags): Promise<LetterRules> {
  if (language === 'en') return { skipMarks: true, ignoreAccents };
  if (answers !== undefined) {
    throw new InputError(
      '--language chooses among Sproutle’s own words. It cannot go with --answers.',
    );
  }
  const languages = await import('@sprout-arcade/wordle-core/languages');
  return languages.LETTER_RULES[language];
}

async function chooseLists(
  flags: SolveFlags,
  rules: LetterRules,
  wanted?: number,
): Promise<WordLists> {
  if (flags.answers === '-' && flags.guesses === '-') {
    throw new InputError('only one of --answers and --guesses can be standard input.');
  }
  let lists: WordLists;
  if (flags.answers === undefined) {
    const firstLength = flags.first ? foldLetters(flags.first, rules).length : undefined;
    lists = await loadOwnLists(flags, wanted ?? firstLength);
  } else {
    lists = { answers: await readAnswers(flags.answers, flags, rules, wanted), guesses: [] };
  }
  if (flags.guesses === undefined) return { ...lists, rules };

  const file = await readGuessFile(flags.guesses, flags, rules);
  const { length } = foldLetters(lists.answers[0] ?? '', rules);
  return { answers: lists.answers, guesses: selectWords(file, [length, length]), rules };
}

/** The lists, the clues and the fixed guess that the arguments ask for. */
export async function readInput(
  clues: readonly string[],
  flags: SolveFlags,
): Promise<{ lists: WordLists; history: ScoredGuess[]; first?: string }> {
  const rules = await chooseRules(flags);
  const lengthOf = (word: string): number => foldLetters(word, rules).length;
  const fits = ({ guess, results }: ScoredGuess): boolean => lengthOf(guess) === results.length;
  const typed = parseClues(clues);
  const lists = await chooseLists(flags, rules, flags.length ?? typed.find(fits)?.results.length);

  // Only a user's own words can lose their spelling in capitals, as größe does in GRÖSSE.
  const isOwn =
    (flags.answers ?? flags.guesses) !== undefined && (flags.first ?? clues[0]) !== undefined;
  const respell = createRespeller(isOwn ? [...lists.guesses, ...lists.answers] : [], rules);
  const history = typed.map(({ guess, results }, index) => {
    const clue = { guess: respell(guess), results };
    if (fits(clue)) return clue;
    throw new InputError(
      `"${clues[index] ?? ''}" has ${lengthOf(guess)} letters but ${results.length} colours.`,
    );
  });
  return { lists, history, first: flags.first && respell(flags.first) };
}
