import { WordleServer, Dictionary, UserDB, type WordLists } from '@sprout-arcade/wordle-core';
import { fiveLetterWords } from '@sprout-arcade/wordle-core/words';
import { expect, test } from 'vitest';
import { failureOf, lostMarks } from '../testing/submissions.js';
import { wordleSolution, type WordleFault } from '../testing/wordle-solution.js';
import { gradeWordle } from './grade.js';
import type { Post } from './server.js';
import { sendSteps } from './send.js';
import { readSteps } from './steps.js';

const LISTS = {
  answers: fiveLetterWords.answers.filter((_, index) => index % 16 === 0),
  guesses: fiveLetterWords.guesses.filter((_, index) => index % 40 === 0),
};

const grade = (post: Post, lists: WordLists = LISTS, seed = '1') =>
  gradeWordle({ ...lists, post, flags: '--run ./server', isStarted: true }, seed, 2);

function arcadeServer(lists: WordLists): Post {
  const server = new WordleServer(new Dictionary(lists), new UserDB());
  return async (route, body) => {
    if (route === 'connect') return { user_id: await server.connect() };
    const { user_id: userId, guess } = body as { user_id: number; guess: string };
    const { replyStatus, guessResults } = await server.guess({ userId, guess });
    return { reply_status: replyStatus, guess_results: guessResults };
  };
}

test('a right server that loses on the seventh miss gets full marks, and has under 500 users', async () => {
  const post = wordleSolution(LISTS);
  expect(await grade(post)).toMatchObject({ score: 95, outOf: 95 });
  expect(((await post('connect', {})) as { user_id: number }).user_id).toBeLessThan(500);
});

test.each<[string, WordLists]>([
  ['many words', LISTS],
  ['two words that are alike', { answers: ['apple', 'apply'], guesses: [] }],
  ['one answer', { answers: ['geese'], guesses: ['eerie', 'crane'] }],
])('the arcade’s own rules, which lose on the sixth, get full marks with %s', async (_, lists) => {
  expect(lostMarks((await grade(arcadeServer(lists), lists)).lines)).toEqual({});
});

const REPEATS = 'Repeated letters are scored';
const REMOVED = 'Winners and losers are removed';
const OWN_COUNT = 'Each user has their own count';
const DICTIONARY = 'The dictionary is both lists';
const MANY = '300 users at once';

test.each<[WordleFault, string[]]>([
  ['marks any letter in the word as present', [REPEATS]],
  ['scores in one pass', [REPEATS]],
  ['gives present from the right', [REPEATS]],
  ['swaps present and absent', ['Letters are scored', REPEATS]],
  ['draws any word', ['A word is unlike the last']],
  ['always hides one word', ['A word is unlike the last', 'A word is not the last']],
  ['uses the number of users as an id', ['Each user has an id of their own']],
  ['keeps one word for everyone', ['Each user keeps their own word', MANY]],
  ['keeps one count for everyone', [OWN_COUNT]],
  ['keeps winners', [REMOVED]],
  ['keeps losers', [REMOVED]],
  ['removes the newest user', [OWN_COUNT, REMOVED]],
  ['accepts any word', [DICTIONARY, 'An unknown word is refused']],
  ['knows only the answers', [DICTIONARY]],
  ['misses the last word of a list', [DICTIONARY]],
  ['counts an unknown word', ['An unknown word is refused']],
  ['looks at the word before the user', ['An unknown user is refused']],
  ['crashes on an unknown user', ['An unknown user is refused']],
  ['loses on the fifth miss', ['Too many misses lose']],
  ['loses on the eighth miss', ['Too many misses lose']],
  ['looks at the limit before the win', ['The right word wins']],
  ['keeps ids in a byte', [MANY]],
  ['has room for 100 users', [MANY]],
])('a server that %s loses those lines', async (fault, lost) => {
  const { lines } = await grade(wordleSolution(LISTS, fault));
  expect(Object.keys(lostMarks(lines))).toEqual(lost);
});

test('a scoring fault is shown by one guess, and its command gives the same wrong results', async () => {
  const { lines } = await grade(wordleSolution(LISTS, 'scores in one pass'));
  const { repeat, actual } = failureOf(lines, REPEATS);
  const [, hidden = '', step = ''] = /^arcade wordle send --run \S+ --hide (\w+) new (1=\w+)$/.exec(
    repeat,
  )!;
  const steps = readSteps(['new', step]);
  if (typeof steps === 'string') throw new Error(steps);

  const post = wordleSolution(
    { answers: [hidden], guesses: [step.slice(2)] },
    'scores in one pass',
  );
  const replies = [];
  for await (const reply of sendSteps({ post, answers: [hidden] }, steps)) replies.push(reply);
  expect(replies[1]).toContain(actual);
});

test('a word that is like the last comes again when its command is run', async () => {
  const { lines } = await grade(wordleSolution(LISTS, 'draws any word'));
  const { repeat, actual } = failureOf(lines, 'A word is unlike the last');
  const answers = /--hide '(\S+)' find:50$/.exec(repeat)![1]!.split(',');
  const gamesOf = async (fault?: WordleFault) => {
    const post = wordleSolution({ answers, guesses: [] }, fault);
    const games = [];
    for await (const game of sendSteps({ post, answers }, [{ finds: 50 }])) games.push(game);
    return games.join('\n');
  };
  const pair = new RegExp(`plays: ${actual.slice(0, 5)}, which shares [345] with ${answers[0]!}`);
  expect(await gamesOf('draws any word')).toMatch(pair);
  expect(await gamesOf()).not.toMatch(/shares [345]|no word/);
});

test('a server that refuses its own answers keeps the marks for its users, and is shown one guess', async () => {
  const { lines } = await grade(wordleSolution(LISTS, 'knows only the further guesses'));
  expect(lostMarks(lines)).not.toHaveProperty([OWN_COUNT]);
  expect(lostMarks(lines)).not.toHaveProperty(['Too many misses lose']);
  expect(failureOf(lines, 'The right word wins')).toEqual(failureOf(lines, DICTIONARY));
});

test('a server that refuses every word is shown one user and one guess', async () => {
  const { lines } = await grade(() => Promise.resolve({ user_id: 0, reply_status: 1 }));
  expect(failureOf(lines, OWN_COUNT)).toMatchObject({
    repeat: expect.stringMatching(/server new 1=\w+$/) as string,
    actual: 'WORD_NOT_FOUND',
  });
});

test('a server that says OK to everything earns only what that gets right', async () => {
  const stub: Post = () =>
    Promise.resolve({ user_id: 0, reply_status: 0, guess_results: [2, 2, 2, 2, 2] });
  const { lines } = await grade(stub);
  expect(lines.filter(({ score }) => score > 0).map(({ name }) => name)).toEqual([
    'A new user can play',
  ]);
});

test('a server that forgets whoever connects loses the line for connecting', async () => {
  const { lines } = await grade(() => Promise.resolve({ user_id: 0, reply_status: 2 }));
  expect(failureOf(lines, 'A new user can play').actual).toBe('INVALID_USER');
});

test('a seed repeats a run, another gives other inputs, and neither is shown', async () => {
  const sheetOf = async (seed: string) =>
    JSON.stringify(await grade(wordleSolution(LISTS, 'loses on the fifth miss'), LISTS, seed));
  const sheet = await sheetOf('20271234');
  expect(await sheetOf('20271234')).toBe(sheet);
  expect(await sheetOf('20271235')).not.toBe(sheet);
  expect(sheet).not.toContain('20271234');
});

test.each([
  ['1=crane', /has not connected/],
  ['crane', /is no step/],
  ['new:1001', /at most 1000/],
])('the step %s is refused', (step, reason) => {
  expect(readSteps([step])).toMatch(reason);
});
