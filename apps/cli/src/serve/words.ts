import { GAME_LANGUAGES } from '@sprout-arcade/play/wordle';
import type { WordOptions } from '@sprout-arcade/server';
import {
  distinctLettersOf,
  foldLetters,
  foldWord,
  OWN_WORD_LENGTHS,
  type LetterRules,
} from '@sprout-arcade/wordle-core';
import { InputError } from '../failure.js';
import { readGuessFile, readWordFile, requireWords, selectWords } from '../wordle/word-file.js';
import { loadDictionary } from './dictionaries.js';
import type { ServeFlags } from './flags.js';

function rulesFor({ ignoreAccents, language }: ServeFlags): LetterRules {
  if (!ignoreAccents) return { skipMarks: true };
  const isNamed = language !== undefined && language !== 'none';
  return {
    skipMarks: true,
    ignoreAccents,
    ...(isNamed && { distinct: distinctLettersOf(language) }),
  };
}

async function readAnswers(path: string, flags: ServeFlags, rules: LetterRules): Promise<string[]> {
  const remedy = `A word is ${OWN_WORD_LENGTHS.join(' to ')} letters.`;
  const words = requireWords(await readWordFile(path, flags, rules), OWN_WORD_LENGTHS, remedy);
  return words.map((word) => word.normalize());
}

function findAnswer(word: string, answers: readonly string[], rules: LetterRules): string {
  const under = (some: LetterRules): string | undefined =>
    answers.find((answer) => foldWord(answer, some) === foldWord(word, some));
  // The exact spelling comes first, since a list may hold both pêche and péché.
  const found = under({}) ?? under(rules);
  if (found !== undefined) return found;
  throw new InputError(`--same-word "${word}" is not one of the answers. Add it, or pick another.`);
}

function refuseOwnWordFlags(flags: ServeFlags): void {
  const given = {
    '--guesses': flags.guesses,
    '--any-guess': flags.anyGuess,
    '--same-word': flags.sameWord,
    '--ignore-accents': flags.ignoreAccents,
    '--skip-invalid': flags.skipInvalid,
  };
  const [flag] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
  if (flag) throw new InputError(`${flag} is for your own words. Add --answers FILE.`);
}

/** The words that the flags ask for. */
export async function chooseWords(flags: ServeFlags): Promise<WordOptions> {
  const { anyGuess, sameWord, language = 'en' } = flags;
  if (flags.answers === undefined) {
    refuseOwnWordFlags(flags);
    const ordinary = await loadDictionary(language);
    if (ordinary) return { ordinary, language };
    throw new InputError(
      `--language ${language} has no built-in words. Choose from ${GAME_LANGUAGES.join(', ')}, or add --answers FILE.`,
    );
  }

  const rules = rulesFor(flags);
  const answers = await readAnswers(flags.answers, flags, rules);
  const guesses =
    flags.guesses === undefined
      ? []
      : selectWords(await readGuessFile(flags.guesses, flags, rules), OWN_WORD_LENGTHS);
  const lengths = answers.map((word) => foldLetters(word, rules).length);
  const ordinary = await loadDictionary(language, lengths);
  return {
    ordinary: ordinary ?? { answers: [], guesses: [] },
    language: ordinary ? language : 'none',
    teacher: {
      answers,
      guesses,
      rules,
      anyGuess,
      sameWord: typeof sameWord === 'string' ? findAnswer(sameWord, answers, rules) : sameWord,
    },
  };
}
