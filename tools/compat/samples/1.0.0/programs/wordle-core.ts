import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  dateOfDay,
  dayNumber,
  Dictionary,
  dodgeGuess,
  findIgnoredClue,
  fitsClues,
  getCommonCharacterCount,
  GUESS_LIMIT,
  GuessResult,
  isWin,
  lettersOf,
  ReplyStatus,
  scoreGuess,
  UserDB,
  WordleServer,
  type UserStore,
} from '@sprout-arcade/wordle-core';
import { createSolver, findClash, storedOpener } from '@sprout-arcade/wordle-core/solver';
import {
  dailyWord,
  fiveLetterWords,
  loadWords,
  WORD_LENGTHS,
} from '@sprout-arcade/wordle-core/words';
import { match } from '../support/match.js';

const LISTS = { answers: ['batch', 'hatch', 'match'], guesses: ['catch', 'thumb'] } as const;
const HISTORY = [{ guess: 'catch', results: [2, 0, 0, 0, 0] }] as const;

await test('guesses are scored, and clues are read', () => {
  match(GuessResult, { CORRECT: 0, PRESENT: 1, ABSENT: 2 });
  assert.deepEqual(scoreGuess('ERASE', 'speed'), [1, 2, 2, 1, 1]);
  assert.deepEqual(lettersOf('Élan'), ['é', 'l', 'a', 'n']);
  assert.equal(getCommonCharacterCount('those', 'match'), 2);
  assert.equal(isWin(HISTORY[0]), false);
  assert.equal(fitsClues('match', HISTORY), true);
  match(findIgnoredClue('thumb', HISTORY), { code: 'place', letter: 'a', place: 1 });
  assert.deepEqual(dodgeGuess('match', LISTS.answers), ['batch', 'hatch']);
});

await test('a server referees a lost game and a won one', async () => {
  match(ReplyStatus, { OK: 0, WORD_NOT_FOUND: 1, INVALID_USER: 2, WON: 3, LOST: 4 });
  const dictionary = new Dictionary({
    answers: ['match'],
    guesses: LISTS.guesses,
    maxCommonCharacters: 2,
    seed: 1n,
    lastWord: 'thumb',
  });
  assert.equal(dictionary.getNewWord(), 'match');
  assert.equal(dictionary.isWordInDictionary('zzzzz'), false);
  const users = new UserDB();
  const server = new WordleServer(dictionary, users);
  const userId = await server.connect();
  assert.equal(users.getUserAnswer(userId), 'match');
  assert.equal(users.setUserGuessCount(userId, GUESS_LIMIT - 1, 0), true);
  assert.equal(users.getUserGuessCount(userId), 5);
  match(await server.guess({ userId, guess: 'catch' }), {
    replyStatus: 4,
    guessResults: [2, 0, 0, 0, 0],
    answer: 'match',
  });
  assert.equal(users.removeUserFromDB(users.createNewUser('hatch'), 0), true);
  match(await server.guess({ userId: await server.connect(), guess: 'MATCH' }), { replyStatus: 3 });
});

await test('a server takes a program’s own words and store', async () => {
  let guessCount = 0;
  const store: UserStore = {
    createNewUser: () => Promise.resolve(7),
    getUserAnswer: () => 'match',
    getUserGuessCount: () => guessCount,
    setUserGuessCount: (_id, count) => {
      guessCount = count;
      return undefined;
    },
    removeUserFromDB: () => true,
  };
  const server = new WordleServer(
    { getNewWord: () => 'match', isWordInDictionary: () => true },
    store,
  );
  assert.equal(await server.connect(), 7);
  match(await server.guess({ userId: 7, guess: 'hatch' }), { replyStatus: 0 });
  assert.equal(guessCount, 1);
});

await test('days keep their words', async () => {
  assert.equal(dayNumber(new Date(2022, 0, 11)), 10);
  assert.equal(dateOfDay(10).getDate(), 11);
  assert.deepEqual(
    [0, 1000, 5000].map((day) => dailyWord(day)),
    ['waltz', 'blond', 'wrung'],
  );
  assert.ok(fiveLetterWords.answers.includes('match'));
  assert.ok([4, 5, 6, 7, 8].every((length) => WORD_LENGTHS.includes(length)));
  assert.ok((await loadWords(6)).answers.includes('garden'));
});

await test('the solver proves a best guess', () => {
  const position = createSolver(LISTS).position(HISTORY, { hard: false });
  assert.deepEqual(position.remaining, LISTS.answers);
  match(position.solve(), { guess: String, total: 6, exact: true });
  const options = {
    first: 'match',
    shouldStop: () => false,
    onProgress: () => undefined,
    withStrategy: true,
  };
  match(position.solve(options), {
    total: 6,
    strategy: { guess: 'match', next: { BGGGG: { guess: String } } },
  });
  match(position.estimate({ first: 'match' }), { guess: 'match', total: 6, wins: 3 });
  assert.ok(position.candidates().includes('match'));
  match(position.beat(null, { first: 'match', withStrategy: false }), { total: 6 });
  assert.deepEqual(findClash([...HISTORY, { guess: 'catch', results: [2, 2, 2, 2, 2] }]), [0, 1]);
  match(storedOpener(fiveLetterWords, { hard: true }), {
    guess: String,
    total: Number,
    exact: Boolean,
  });
});
