import type { Seed } from '@sprout-arcade/random';
import type {
  Dictionary,
  DictionaryOptions,
  GUESS_LIMIT,
  GuessArgs,
  GuessReply,
  GuessResult,
  IgnoredClue,
  OpenGame,
  ReplyStatus,
  ScoredGuess,
  UserDB,
  UserStore,
  WordLists,
  WordSource,
  WordleServer,
  dateOfDay,
  dayNumber,
  dodgeGuess,
  findIgnoredClue,
  fitsClues,
  getCommonCharacterCount,
  isWin,
  lettersOf,
  scoreGuess,
} from '@sprout-arcade/wordle-core';
import type { Builds, Reads } from '../support/shapes.js';

// The package did not export these parts of its types.
type Awaitable<Value> = Value | Promise<Value>;

export type Types = [
  Reads<Dictionary, { getNewWord: () => string; isWordInDictionary: (word: string) => boolean }>,
  Builds<
    DictionaryOptions,
    WordLists & { maxCommonCharacters?: number; seed?: Seed; lastWord?: string }
  >,
  Builds<GuessArgs, { userId: number; guess: string }>,
  Reads<GuessReply, { replyStatus: ReplyStatus; guessResults: GuessResult[]; answer?: string }>,
  Reads<
    IgnoredClue,
    | { code: 'place'; letter: string; place: number }
    | { code: 'count'; letter: string; count: number }
  >,
  Builds<OpenGame, { answer: string; guessCount: number }>,
  Builds<ScoredGuess, { guess: string; results: readonly GuessResult[] }>,
  Reads<
    UserDB,
    {
      createNewUser: (answer: string) => number;
      getUserAnswer: (id: number) => string;
      getUserGuessCount: (id: number) => number;
      setUserGuessCount: (id: number, count: number, expectedCount?: number) => boolean;
      removeUserFromDB: (id: number, expectedCount?: number) => boolean;
    }
  >,
  Builds<
    UserStore,
    {
      createNewUser: (answer: string) => Awaitable<number>;
      getUserAnswer: (id: number) => Awaitable<string>;
      getUserGuessCount: (id: number) => Awaitable<number>;
      getOpenGame?: (id: number) => Awaitable<OpenGame | undefined>;
      setUserGuessCount: (
        id: number,
        count: number,
        expectedCount: number,
      ) => Awaitable<boolean | undefined>;
      removeUserFromDB: (id: number, expectedCount: number) => Awaitable<boolean>;
    }
  >,
  Builds<WordLists, { answers: readonly string[]; guesses: readonly string[] }>,
  Builds<WordSource, { getNewWord: () => string; isWordInDictionary: (word: string) => boolean }>,
  Reads<
    WordleServer,
    { connect: () => Promise<number>; guess: ({ userId, guess }: GuessArgs) => Promise<GuessReply> }
  >,
];

export type Values = [
  Reads<typeof Dictionary, new (options: DictionaryOptions) => Dictionary>,
  Reads<typeof GUESS_LIMIT, 6>,
  Reads<typeof GuessResult, { CORRECT: 0; PRESENT: 1; ABSENT: 2 }>,
  Reads<typeof ReplyStatus, { OK: 0; WORD_NOT_FOUND: 1; INVALID_USER: 2; WON: 3; LOST: 4 }>,
  Reads<typeof UserDB, new () => UserDB>,
  Reads<typeof WordleServer, new (dictionary: WordSource, userDB: UserStore) => WordleServer>,
  Reads<typeof dateOfDay, (day: number) => Date>,
  Reads<typeof dayNumber, (moment: Date) => number>,
  Reads<typeof dodgeGuess, (guess: string, candidates: readonly string[]) => string[]>,
  Reads<
    typeof findIgnoredClue,
    (guess: string, history: readonly ScoredGuess[]) => IgnoredClue | null
  >,
  Reads<typeof fitsClues, (answer: string, history: readonly ScoredGuess[]) => boolean>,
  Reads<typeof getCommonCharacterCount, (a: string, b: string) => number>,
  Reads<typeof isWin, (scoredGuess: ScoredGuess) => boolean>,
  Reads<typeof lettersOf, (word: string) => string[]>,
  Reads<typeof scoreGuess, (guess: string, answer: string) => GuessResult[]>,
];
