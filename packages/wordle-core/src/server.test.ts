import { sweep } from '@sprout-arcade/testing';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Dictionary } from './dictionary.js';
import { ReplyStatus, type GuessReply } from './reply.js';
import { WordleServer } from './server.js';
import { UserDB } from './user-db.js';
import type { UserStore } from './user-store.js';
import { writeFeedback } from './score.js';

const { OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST } = ReplyStatus;
const dictionary = () => new Dictionary({ answers: ['those'], guesses: ['geese', 'seedling'] });
const times = <T>(count: number, item: T) => Array<T>(count).fill(item);
const statuses = (replies: GuessReply[]) => replies.map((reply) => reply.replyStatus);

async function connect() {
  const users = new UserDB();
  const server = new WordleServer(dictionary(), users);
  const userId = await server.connect();
  async function play(...guesses: string[]) {
    const replies = [];
    for (const guess of guesses) replies.push(await server.guess({ userId, guess }));
    return replies;
  }
  return { users, server, userId, play };
}

describe('WordleServer', () => {
  it('Connect: each user gets an id, an answer and no guesses spent', async () => {
    const { users, server, userId } = await connect();
    expect(await server.connect()).not.toBe(userId);
    expect([users.getUserAnswer(userId), users.getUserGuessCount(userId)]).toEqual(['those', 0]);
  });

  it.each(['those', 'zzzzz'])(
    'Invalid User: an unknown id is refused, even for %s',
    async (guess) => {
      const { server, userId } = await connect();
      expect(await server.guess({ userId: userId + 1, guess })).toEqual({
        replyStatus: INVALID_USER,
        guessResults: [],
      });
    },
  );

  it('Guess Invalid Word: an unknown word, or one of another length, costs no guess', async () => {
    const { users, userId, play } = await connect();
    expect(await play('zzzzz', '', 'seedling')).toEqual(
      times(3, { replyStatus: WORD_NOT_FOUND, guessResults: [] }),
    );
    expect(users.getUserGuessCount(userId)).toBe(0);
  });

  it('Guess Limit: the sixth wrong guess loses, and the user is removed', async () => {
    const { play } = await connect();
    const replies = await play(...times(6, 'geese'), 'those');
    expect(statuses(replies)).toEqual([...times(5, OK), LOST, INVALID_USER]);
  });

  it.each([0, 5])('gives a win after %i misses, and removes the user', async (misses) => {
    const { play } = await connect();
    const replies = await play(...times(misses, 'geese'), 'THOSE', 'those');
    expect(statuses(replies)).toEqual([...times(misses, OK), WON, INVALID_USER]);
  });

  it('scores every guess, and tells the answer only with a loss', async () => {
    const { play } = await connect();
    const replies = await play(...times(6, 'GEESE'));
    expect(replies.map((reply) => writeFeedback(reply.guessResults))).toEqual(times(6, 'BBBGG'));
    expect(replies.map((reply) => reply.answer)).toEqual([...times(5, undefined), 'those']);
  });

  it('lets a game be won after its answer has left the lists', async () => {
    const { users, server } = await connect();
    const reply = await server.guess({ userId: users.createNewUser('çiçek'), guess: 'ÇIÇEK' });
    expect(reply.replyStatus).toBe(WON);
  });
});

describe('guesses made at once', () => {
  it.each([
    ['geese', [...times(5, OK), ...times(54, INVALID_USER), LOST]],
    ['those', [...times(59, INVALID_USER), WON]],
  ])('count one by one when sixty are %s', async (guess, expected) => {
    const { server, userId } = await connect();
    const replies = await Promise.all(times(60, { userId, guess }).map((it) => server.guess(it)));
    expect(statuses(replies).sort()).toEqual(expected);
  });

  it('end a game once, in whatever order a store that two servers share answers', async () => {
    const words = fc.array(fc.constantFrom('geese', 'geese', 'geese', 'those'), { minLength: 6 });
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), words, async (scheduler, guesses) => {
        const { users, userId } = await connect();
        const later = <T>(work: () => T) => scheduler.schedule(Promise.resolve()).then(work);
        const slowStore: UserStore = {
          createNewUser: (answer) => later(() => users.createNewUser(answer)),
          getUserAnswer: (id) => later(() => users.getUserAnswer(id)),
          getUserGuessCount: (id) => later(() => users.getUserGuessCount(id)),
          setUserGuessCount: (...args) => later(() => users.setUserGuessCount(...args)),
          removeUserFromDB: (...args) => later(() => users.removeUserFromDB(...args)),
        };
        const servers = [0, 1].map(() => new WordleServer(dictionary(), slowStore));
        const replies = await scheduler.waitFor(
          Promise.all(guesses.map((guess, at) => servers[at % 2]!.guess({ userId, guess }))),
        );
        const played = statuses(replies).filter((status) => status !== INVALID_USER);
        expect(played.sort().join('')).toMatch(new RegExp(`^(${OK}{0,5}${WON}|${OK}{5}${LOST})$`));
      }),
      { numRuns: sweep(25, 100) },
    );
  });
});
