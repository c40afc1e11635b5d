import type { WordOptions } from '@sprout-arcade/server';
import { lettersOf, type WordLists } from '@sprout-arcade/wordle-core';
import { fiveLetterWords, loadWords, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { InputError } from '../failure.js';
import { readWordFile, requireWords, selectWords } from '../wordle/word-file.js';
import type { ServeFlags } from './flags.js';

const LENGTHS = [Math.min(...WORD_LENGTHS), Math.max(...WORD_LENGTHS)] as const;

async function readAnswers(path: string, flags: ServeFlags): Promise<string[]> {
  const remedy = `A word is ${LENGTHS.join(' to ')} letters: change it or take it out.`;
  const words = requireWords(await readWordFile(path, flags), LENGTHS, remedy);
  return words.map((word) => word.normalize());
}

function findAnswer(word: string, answers: readonly string[]): string {
  const found = answers.find((answer) => lettersOf(answer).join() === lettersOf(word).join());
  if (found !== undefined) return found;
  throw new InputError(`--same-word "${word}" is not one of the answers. Add it, or pick another.`);
}

/** The ordinary words. Guesses are of every length, as a game opened before a restart may need. */
async function ordinaryWords(): Promise<WordLists> {
  const lists = await Promise.all(WORD_LENGTHS.map(loadWords));
  return {
    answers: fiveLetterWords.answers,
    guesses: lists.flatMap(({ answers, guesses }) => [...answers, ...guesses]),
  };
}

/** The words that the flags ask for. */
export async function chooseWords(flags: ServeFlags): Promise<WordOptions> {
  const { anyGuess, sameWord } = flags;
  if (flags.answers === undefined) {
    const given = { '--guesses': flags.guesses, '--any-guess': anyGuess, '--same-word': sameWord };
    const [flag] = Object.entries(given).find(([, value]) => value !== undefined) ?? [];
    if (flag) throw new InputError(`${flag} is for your own words. Add --answers FILE.`);
    return { ordinary: await ordinaryWords() };
  }

  const answers = await readAnswers(flags.answers, flags);
  const guesses =
    flags.guesses === undefined
      ? []
      : selectWords(await readWordFile(flags.guesses, flags), LENGTHS);
  return {
    ordinary: await ordinaryWords(),
    teacher: {
      answers,
      guesses,
      anyGuess,
      sameWord: typeof sameWord === 'string' ? findAnswer(sameWord, answers) : sameWord,
    },
  };
}
