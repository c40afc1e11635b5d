import type { ListOptions } from '@sprout-arcade/lists';
import {
  GUESS_LIMIT,
  GuessResult,
  lettersOf,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { InputError } from '../../failure.js';
import { readWordFile, requireWords, selectWords, strayIn } from '../word-file.js';

/** The flags of `arcade wordle solve`. */
export interface SolveFlags extends ListOptions {
  readonly answers?: string;
  readonly guesses?: string;
  readonly length?: number;
  readonly first?: string;
  readonly hard?: boolean;
  /** In seconds. */
  readonly timeLimit?: number;
  readonly tree?: string;
  readonly prove?: boolean;
  readonly json?: boolean;
}

const RESULTS = new Map<string, GuessResult>([
  ['G', GuessResult.CORRECT],
  ['Y', GuessResult.PRESENT],
  ['B', GuessResult.ABSENT],
]);

function parseClue(text: string): ScoredGuess {
  const [, guess = '', marks = ''] = /^(.*)=([GYB]+)$/i.exec(text) ?? [];
  if (!guess || strayIn(guess)) {
    throw new InputError(
      `"${text}" is not a clue. Write a word, "=", and G, Y or B for each letter, as in crane=BYBBG.`,
    );
  }
  const { length } = lettersOf(guess);
  if (marks.length !== length) {
    throw new InputError(`"${text}" has ${length} letters but ${marks.length} colours.`);
  }
  return {
    guess,
    results: Array.from(marks.toUpperCase()).flatMap((mark) => RESULTS.get(mark) ?? []),
  };
}

/** Reads arguments such as `crane=BYBBG`. */
export function parseClues(texts: readonly string[]): ScoredGuess[] {
  if (texts.length > GUESS_LIMIT) {
    throw new InputError(`a game has ${GUESS_LIMIT} guesses, but there are ${texts.length} clues.`);
  }
  return texts.map(parseClue);
}

/** A total means nothing if an answer was dropped by a slip, so only other lengths are left out. */
async function readAnswers(path: string, flags: SolveFlags, wanted?: number): Promise<string[]> {
  const file = await readWordFile(path, flags);
  const [first = ''] = requireWords(file, [1, Infinity], 'Change it or take it out.');
  if (wanted) return selectWords(file, [wanted, wanted]);
  const { length } = lettersOf(first);
  const remedy = `The first word has ${length}. Choose one length with --length.`;
  return requireWords(file, [length, length], remedy);
}

/** The lists that the flags ask for. `played` is any word of the game, which shows the length. */
export async function chooseLists(flags: SolveFlags, played?: string): Promise<WordLists> {
  if (flags.answers === '-' && flags.guesses === '-') {
    throw new InputError('only one of --answers and --guesses can be standard input.');
  }
  const wanted = flags.length ?? (played ? lettersOf(played).length : undefined);
  let lists: WordLists;
  if (flags.answers === undefined) {
    const { fiveLetterWords, loadWords } = await import('@sprout-arcade/wordle-core/words');
    lists = wanted ? await loadWords(wanted) : fiveLetterWords;
  } else {
    lists = { answers: await readAnswers(flags.answers, flags, wanted), guesses: [] };
  }
  if (flags.guesses === undefined) return lists;

  const file = await readWordFile(flags.guesses, flags);
  const { length } = lettersOf(lists.answers[0] ?? '');
  return { answers: lists.answers, guesses: selectWords(file, [length, length]) };
}
