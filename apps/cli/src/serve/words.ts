import { readList, type Entry } from '@sprout-arcade/lists';
import type { WordOptions } from '@sprout-arcade/server';
import { lettersOf, type WordLists } from '@sprout-arcade/wordle-core';
import { fiveLetterWords, loadWords, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { InputError } from '../failure.js';
import { fileName, note, readUserFile } from '../user-file.js';
import type { ServeFlags } from './flags.js';

const SHORTEST = Math.min(...WORD_LENGTHS);
const LONGEST = Math.max(...WORD_LENGTHS);

/** What is wrong with an entry as a word, with its line, or undefined if nothing is. */
function faultIn({ text, line }: Entry): string | undefined {
  const stray = /^\p{M}|[^\p{L}\p{M}]/u.exec(text)?.[0];
  if (stray !== undefined) return `"${text}" on line ${line} holds "${stray}", not a letter`;
  const { length } = lettersOf(text);
  if (length >= SHORTEST && length <= LONGEST) return undefined;
  return `"${text}" on line ${line} has ${length} ${length === 1 ? 'letter' : 'letters'}`;
}

/** Reads the entries that are words, and says what is wrong with the first that is not. */
async function readWords(
  path: string,
  flags: ServeFlags,
): Promise<{ words: string[]; complaint?: string }> {
  const entries = await readUserFile(path, (bytes) => readList(bytes, flags));
  const words = entries.filter((entry) => !faultIn(entry)).map(({ text }) => text.normalize());
  const [first, ...others] = entries.flatMap((entry) => faultIn(entry) ?? []);
  if (first === undefined) return { words };
  const more = others.length > 0 ? ` (and ${others.length} more will not do)` : '';
  const rule = `A word is ${SHORTEST} to ${LONGEST} letters`;
  return { words, complaint: `${fileName(path)}: ${first}${more}. ${rule}` };
}

async function readAnswers(path: string, flags: ServeFlags): Promise<string[]> {
  const { words, complaint } = await readWords(path, flags);
  if (complaint) throw new InputError(`${complaint}: change it or take it out.`);
  return words;
}

/** This may be a whole dictionary, in which a word that could never be played is no mistake. */
async function readGuesses(path: string, flags: ServeFlags): Promise<string[]> {
  const { words, complaint } = await readWords(path, flags);
  if (complaint) note(`${complaint}, so only the other ${words.length} are used.`);
  return words;
}

function findAnswer(word: string, answers: readonly string[]): string {
  const found = answers.find((answer) => lettersOf(answer).join() === lettersOf(word).join());
  if (found !== undefined) return found;
  throw new InputError(`--same-word "${word}" is not one of the answers. Add it, or pick another.`);
}

/** The ordinary game, with guesses of every length: one from before a restart may have any. */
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
  const guesses = flags.guesses === undefined ? [] : await readGuesses(flags.guesses, flags);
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
