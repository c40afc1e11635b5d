import { loadTranslator } from '@sprout-arcade/locales';
import { wordleMessages } from '@sprout-arcade/locales/wordle';
import { createTestHost } from '@sprout-arcade/play/testing';
import {
  alphabetOf,
  boardsOf,
  coachTask,
  describePrompt,
  keyTiles,
  letterRows,
  shapeOf,
  shareText,
} from '@sprout-arcade/play/wordle';
import { open, SIX_MISSES, t } from '@sprout-arcade/play/wordle/testing';
import {
  capitals,
  Dictionary,
  directionOf,
  foldLetters,
  spellWord,
  type LetterRules,
  UserDB,
  WordleServer,
} from '@sprout-arcade/wordle-core';
import { expect, it } from 'vitest';
import { isClassHosted, type Transport } from './api.js';
import { createClassSource } from './source.js';

const joinClass = (send: Transport, typed = '', host = createTestHost()) =>
  open(typed, { host, classSource: () => createClassSource(host, send), mode: { kind: 'class' } });

/** The real referee behind the HTTP contract, on a network that a test can break. */
function classroom(answer = 'çiçek', guess = 'speed', rules: LetterRules = { skipMarks: true }) {
  const users = new UserDB();
  const server = new WordleServer(
    new Dictionary({ answers: [answer], guesses: [guess], rules }),
    users,
  );
  const network = { status: 200 };

  async function route(path: string, body?: { user_id: number; guess: string }) {
    if (path === '/api/v1/class')
      return { hosted: true, letters: [...new Set(foldLetters(answer, rules))], same_word: false };
    if (path === '/connect') return { user_id: await server.connect() };
    if (!body) {
      const count = users.getUserGuessCount(Number(path.split('/').at(-1)));
      const { letters, marks } = spellWord(answer, rules);
      const direction = directionOf(answer) === 'rtl' ? 'rtl' : undefined;
      return count < 0
        ? null
        : { length: letters.length, guess_count: count, marks, direction, rules };
    }
    const reply = await server.guess({ userId: body.user_id, guess: body.guess });
    return {
      ...reply,
      dictionary: 'fr',
      reply_status: reply.replyStatus,
      guess_results: reply.guessResults,
    };
  }

  const send: Transport = async (_, path, body) => {
    if (network.status !== 200) return { status: network.status, text: '{}' };
    const reply = await route(path, body as Parameters<typeof route>[1]);
    return { status: reply ? 200 : 404, text: JSON.stringify(reply) };
  };
  const host = createTestHost();
  const join = (typed = '') => joinClass(send, typed, host);
  return { users, network, send, join };
}

it.each(['çiçek', 'ÇİÇEK', '´ci´cek', '´çi´çek'])('is won by typing %s', async (typed) => {
  const { said, statistics } = await classroom().join(`${typed}⏎`);
  expect(said()).toContain('You found ÇIÇEK');
  expect(statistics('class').played).toBe(1);
});

it('does not ask for an English word in French', async () => {
  const { wordle } = await classroom().join();
  const french = await loadTranslator(wordleMessages, 'fr');
  expect(describePrompt(wordle.getState(), french)).toBe('Tapez un mot de 5 lettres');
});

it.each(['speed⏎', 'çiçek⏎'])('offers no coach after %s', async (typed) => {
  const { wordle, game } = await classroom().join(typed);
  expect([coachTask(game()), wordle.press('!')]).toEqual([null, false]);
});

it.each([
  ['çiçek', 'ç qwertyuiop asdfghjkl zxcvbnm'],
  ['виноград', 'виногр ад'],
])('has a key for every letter of %s', async (answer, rows) => {
  const { game } = await classroom(answer).join();
  expect(
    letterRows(alphabetOf(game()))
      .map((row) => row.join(''))
      .join(' '),
  ).toBe(rows);
});

it.each([
  ['किताब', 'किताब', 'कि ता ब'],
  ['विद्यार्थी', 'विद्यार्थी', 'वि द्या र्थी'],
  ['पानी', 'ापाकी⌫नीक', 'पा नी'],
  ['cel·la', 'cel·la', 'c e l l a'],
  ['cel·la', 'CELLA', 'c e l l a'],
  ['mother-in-law', 'mother in-law', 'm o t h e r i n l a w'],
  ['שלום', 'שלומ', 'ש ל ו ם'],
])('%s is won by typing %s, across a reload', async (answer, typed, tiles) => {
  const { join } = classroom(answer);
  await join(typed);
  await join('⏎');
  const { game, status } = await join();
  const [row] = boardsOf(game())[0]!.rows;
  expect([status(), row!.tiles.map(({ letter }) => letter).join(' ')]).toEqual(['won', tiles]);
});

it('with accents ignored, shows true spellings and colours the plain keys', async () => {
  const { join } = classroom('élève', 'forêt', { skipMarks: true, ignoreAccents: true });
  const { board, game, type, said } = await join('foret⏎');
  expect(board()).toEqual(['forêt BBBYB', '']);
  expect(keyTiles(boardsOf(game()), 'e')).toEqual([{ letter: 'e', result: 1 }]);
  await type('ELEVE⏎');
  expect(said()).toContain('You found ÉLÈVE');
});

it('follows an input method as it changes earlier letters', async () => {
  const { wordle, game } = await classroom('학교').join();
  const drafts = ['ㅎ', '학', '하교', '학교´', '학교에서'].map((text) => {
    wordle.write(text);
    return game().draft.join(' ');
  });
  expect(drafts).toEqual(['ㅎ', '학', '하 교', '학 교', '학 교']);
});

it('says which words count when it refuses one', async () => {
  expect((await classroom().join('kitap⏎')).said()).toBe(
    'KITAP does not count: only your teacher’s words and French words do',
  );
});

it('shares a Hebrew game from right to left', async () => {
  const { game } = await classroom('מדינה', 'לבנים').join('לבנים⏎מדינה⏎');
  expect(shareText(game(), false, t).split('\n')[2]).toBe('\u200f⬜⬜🟨🟨🟨\u200f');
});

it.each([
  ['पानी', 'ltr'],
  ['שלום', 'rtl'],
])('finishes %s, stored by 1.0.0, with a tile for each code point', async (answer, direction) => {
  const { users, send } = classroom(answer, answer, { codePoints: true });
  const letters = Array.from(answer);
  const hosted = {
    userId: users.createNewUser(answer),
    letters,
    results: [],
    unanswered: 0,
    expired: false,
  };
  const data = {
    id: 'class-1',
    kind: 'class',
    length: 4,
    hard: false,
    hosted,
    answers: [],
    guesses: [],
    draft: letters.slice(0, 2),
  };
  const host = createTestHost();
  host.storage.write('wordle-games/class.json', JSON.stringify({ version: 1, data }));
  const { game, status } = await joinClass(send, `${letters.slice(2).join('')}⏎`, host);
  expect([game().id, status(), shapeOf(game()).direction]).toEqual(['class-1', 'won', direction]);
  expect(boardsOf(game())[0]!.rows[0]!.tiles.map(({ letter }) => letter)).toEqual(letters);
});

it('shows no letter as another', () => {
  expect(capitals('çıiß')).toBe('ÇıIß');
});

it('keeps keys that are typed ahead of the replies, and tells the word after a loss', async () => {
  expect((await classroom().join(SIX_MISSES)).said()).toContain('The word was ÇIÇEK.');
});

it.each([
  [503, 'No reply'],
  [429, 'busy'],
])('loses nothing to a %i, even across a reload', async (code, reason) => {
  const { join, network } = classroom();
  await join('speed⏎çiçek');
  network.status = code;
  const { board, said, type, status } = await join('⏎');
  expect(board()).toEqual(['speed BBBGB', 'çiçek']);
  expect(said()).toContain(reason);
  network.status = 200;
  await type('⏎');
  expect(status()).toBe('won');
});

it('counts a guess whose reply the server has not kept, and says so', async () => {
  const { join, users } = classroom();
  users.setUserGuessCount((await join('speed⏎')).game().hosted!.userId, 2);
  expect((await join()).said()).toContain('4 guesses left: a reply went missing');
});

it('keeps the board of an expired game, counts no loss, and starts another', async () => {
  const { join, users } = classroom();
  const { game, type, status, board, host, statistics } = await join('speed⏎');
  users.removeUserFromDB(game().hosted!.userId);
  await type('speed⏎');
  expect([status(), board()[0], statistics('class').played]).toEqual(['expired', 'speed BBBGB', 0]);
  host.clock.ms += 1000;
  await type('⏎çiçek⏎');
  expect(status()).toBe('won');
});

it.each([
  [200, '<!doctype html>', 'unhosted'],
  [404, 'Not found', 'unhosted'],
  [200, '{"hosted":false,"letters":[]}', 'unhosted'],
  [503, '{}', 'offline'],
  [429, '{}', 'busy'],
])('is not offered by a host that answers %i %s', async (status, text, code) => {
  const send = () => Promise.resolve({ status, text });
  const { wordle } = await joinClass(send);
  expect([await isClassHosted(send), wordle.getState().problem]).toEqual([false, { code }]);
});
