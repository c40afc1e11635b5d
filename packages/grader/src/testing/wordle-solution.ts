import { createRandom } from '@sprout-arcade/random';
import type { WordLists } from '@sprout-arcade/wordle-core';
import type { Post } from '../wordle-server/server.js';
import { asProgram } from './submissions.js';

/** The mistakes that the solution can be made with. */
export type WordleFault =
  | 'marks any letter in the word as present'
  | 'scores in one pass'
  | 'gives present from the right'
  | 'swaps present and absent'
  | 'draws any word'
  | 'always hides one word'
  | 'uses the number of users as an id'
  | 'keeps one word for everyone'
  | 'keeps one count for everyone'
  | 'keeps winners'
  | 'keeps losers'
  | 'removes the newest user'
  | 'accepts any word'
  | 'knows only the answers'
  | 'knows only the further guesses'
  | 'misses the last word of a list'
  | 'counts an unknown word'
  | 'looks at the word before the user'
  | 'crashes on an unknown user'
  | 'loses on the fifth miss'
  | 'loses on the eighth miss'
  | 'looks at the limit before the win'
  | 'keeps ids in a byte'
  | 'has room for 100 users';

const [OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST] = [0, 1, 2, 3, 4];
const [CORRECT, PRESENT, ABSENT] = [0, 1, 2];

function score(guess: string, word: string, fault?: WordleFault): number[] {
  const places = [0, 1, 2, 3, 4];
  const spare = new Map<string, number>();
  const add = (letter: string, count: number) =>
    spare.set(letter, (spare.get(letter) ?? 0) + count);
  for (const at of places)
    if (guess[at] !== word[at] || fault === 'scores in one pass') add(word[at]!, 1);
  const results = places.map(() => ABSENT);
  for (const at of fault === 'gives present from the right' ? places.reverse() : places) {
    const letter = guess[at]!;
    const isSpare =
      fault === 'marks any letter in the word as present'
        ? word.includes(letter)
        : (spare.get(letter) ?? 0) > 0;
    if (letter === word[at]) results[at] = CORRECT;
    else if (isSpare) results[at] = PRESENT;
    if (results[at] === PRESENT || (letter === word[at] && fault === 'scores in one pass'))
      add(letter, -1);
  }
  return fault === 'swaps present and absent' ? results.map((result) => (3 - result) % 3) : results;
}

/** A server that is unlike the arcade's: it goes down its list, counts ids from 0, and allows a seventh guess. */
export function wordleSolution({ answers, guesses }: WordLists, fault?: WordleFault): Post {
  const users: { id: number; word: string; count: number }[] = [];
  const known = new Set([...answers, ...(fault === 'knows only the answers' ? [] : guesses)]);
  if (fault === 'knows only the further guesses') for (const word of answers) known.delete(word);
  if (fault === 'misses the last word of a list') known.delete(guesses.at(-1)!);
  const limit = { 'loses on the fifth miss': 4, 'loses on the eighth miss': 7 }[String(fault)] ?? 6;
  const random = createRandom(1);
  let [nextId, last] = [0, -1];

  function draw(): string {
    if (fault === 'always hides one word') return answers[0]!;
    if (fault === 'draws any word')
      return answers[(last = (last + random.int(1, answers.length - 1)) % answers.length)]!;
    const before = answers[last] ?? '';
    const shared = (word: string) =>
      Array.from(word).filter((letter) => before.includes(letter)).length;
    const hasUnlike = answers.some((word) => shared(word) <= 2);
    do last = (last + 1) % answers.length;
    while (hasUnlike && shared(answers[last]!) > 2);
    return answers[last]!;
  }

  function connect() {
    const id = fault === 'uses the number of users as an id' ? users.length : nextId++;
    const user = { id: fault === 'keeps ids in a byte' ? id % 256 : id, word: draw(), count: 0 };
    if (fault === 'has room for 100 users' && users.length === 100)
      throw new RangeError('users[100]');
    if (fault === 'keeps one word for everyone') for (const other of users) other.word = user.word;
    if (fault === 'keeps one count for everyone') for (const other of users) other.count = 0;
    users.push(user);
    return { user_id: user.id };
  }

  function play(id: number, guess: string): [number, number[]?] {
    const user = users.find((each) => each.id === id);
    const isKnown = known.has(guess) || fault === 'accepts any word';
    if (!isKnown && fault === 'looks at the word before the user') return [WORD_NOT_FOUND];
    if (!user && fault === 'crashes on an unknown user' && id >= nextId)
      throw new TypeError('null');
    if (!user) return [INVALID_USER];
    if (isKnown || fault === 'counts an unknown word') {
      for (const each of fault === 'keeps one count for everyone' ? users : [user]) each.count++;
    }
    if (!isKnown) return [WORD_NOT_FOUND];

    let status = user.count > limit ? LOST : OK;
    if (guess === user.word && (status === OK || fault !== 'looks at the limit before the win'))
      status = WON;
    const stays = status === OK || fault === (status === WON ? 'keeps winners' : 'keeps losers');
    if (!stays && fault === 'removes the newest user') users.pop();
    else if (!stays) users.splice(users.indexOf(user), 1);
    return [status, score(guess, user.word, fault)];
  }

  return (route, body) =>
    asProgram(() => {
      if (route === 'connect') return connect();
      const { user_id: id, guess } = body as { user_id: number; guess: string };
      const [status, results = [ABSENT, ABSENT, ABSENT, ABSENT, ABSENT]] = play(id, guess);
      return { reply_status: status, guess_results: results };
    });
}
