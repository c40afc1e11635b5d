import { readList, type Entry, type ListOptions } from '@sprout-arcade/lists';
import {
  GUESS_LIMIT,
  GuessResult,
  lettersOf,
  type ScoredGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { InputError } from '../failure.js';
import { fileName, note, readUserFile } from '../user-file.js';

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

/** The length of Sproutle's own words, where nothing shows another. */
const USUAL_LENGTH = 5;

const isWord = (text: string): boolean => /^\p{L}[\p{L}\p{M}]*$/u.test(text);

function parseClue(text: string): ScoredGuess {
  const [, guess = '', marks = ''] = /^(.*)=([GYB]+)$/i.exec(text) ?? [];
  if (!isWord(guess)) {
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

const cite = (path: string, { text, line }: Entry): string =>
  `${fileName(path)}: "${text}" on line ${line}`;

/** The words of one length, and a note if anything else was left out. */
function select(path: string, entries: readonly Entry[], length: number): string[] {
  // Counting letters is slow beside a quick proof, and plain English needs none of it.
  const plain = new RegExp(`^[A-Za-z]{${length}}$`);
  const words: string[] = [];
  let unused: Entry | undefined;
  for (const entry of entries) {
    const { text } = entry;
    if (plain.test(text) || (isWord(text) && lettersOf(text).length === length)) words.push(text);
    else unused ??= entry;
  }
  if (!unused) return words;
  if (words.length === 0)
    throw new InputError(`${fileName(path)} has no word of ${length} letters.`);
  note(
    `${cite(path, unused)} is not a word of ${length} letters. Using ${words.length} of the ${entries.length} entries.`,
  );
  return words;
}

/** A total means nothing if an answer was dropped by a slip, so only other lengths are left out. */
async function readAnswers(path: string, flags: SolveFlags, wanted?: number): Promise<string[]> {
  const entries = await readUserFile(path, (bytes) => readList(bytes, flags));
  const stray = entries.find(({ text }) => !isWord(text));
  if (stray)
    throw new InputError(`${cite(path, stray)} is not all letters. Mend it or take it out.`);

  const length = wanted ?? lettersOf(entries[0]?.text ?? '').length;
  const odd = wanted ? undefined : entries.find(({ text }) => lettersOf(text).length !== length);
  if (odd) {
    throw new InputError(
      `${cite(path, odd)} does not have ${length} letters, as the first word does. Choose one length with --length.`,
    );
  }
  return select(path, entries, length);
}

/** The lists that the flags ask for. `played` is any word of the game, which shows the length. */
export async function chooseLists(flags: SolveFlags, played?: string): Promise<WordLists> {
  if (flags.answers === '-' && flags.guesses === '-') {
    throw new InputError('only one of --answers and --guesses can be standard input.');
  }
  const wanted = flags.length ?? (played ? lettersOf(played).length : undefined);
  let lists: WordLists;
  if (flags.answers === undefined) {
    const { loadWords } = await import('@sprout-arcade/wordle-core/words');
    lists = await loadWords(wanted ?? USUAL_LENGTH);
  } else {
    lists = { answers: await readAnswers(flags.answers, flags, wanted), guesses: [] };
  }
  if (flags.guesses === undefined) return lists;

  const entries = await readUserFile(flags.guesses, (bytes) => readList(bytes, flags));
  const { length } = lettersOf(lists.answers[0] ?? '');
  return { answers: lists.answers, guesses: select(flags.guesses, entries, length) };
}
