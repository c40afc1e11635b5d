import { ReplyStatus } from '@sprout-arcade/wordle-core';
import { describe, expect, it } from 'vitest';
import { start, WORDS } from '../testing/start.js';
import { STORES } from '../testing/stores.js';

const { OK, WORD_NOT_FOUND, INVALID_USER, WON, LOST } = ReplyStatus;

async function gameAt(server: Awaited<ReturnType<typeof start>>, known?: number) {
  const id = known ?? (await server.connect());
  const send = async (turn: number, guess: string) =>
    (await server.post('/guess', JSON.stringify({ user_id: id, guess, turn }))).json();
  return { id, send, lookUp: () => server.read(`/api/v1/games/${id}`) };
}

describe.each(STORES)('on $name, with a turn', ({ empty }) => {
  it('a guess costs one turn however often it is sent, and a win can be heard again', async () => {
    const server = await start({ database: await empty() });
    const { id, send, lookUp } = await gameAt(server);
    const miss = { reply_status: OK, guess_results: [2, 2, 2, 2, 0] };
    const win = { reply_status: WON, guess_results: [0, 0, 0, 0, 0] };
    expect(await send(0, 'zzzzz')).toMatchObject({ reply_status: WORD_NOT_FOUND });
    expect(await Promise.all([send(0, 'crane'), send(0, 'crane')])).toEqual([miss, miss]);
    expect(await send(0, 'those')).toMatchObject({ statusCode: 409 });
    expect([await send(1, 'those'), await send(1, 'THOSE')]).toEqual([win, win]);
    expect(await send(0, 'crane')).toEqual(miss);
    expect(await send(2, 'geese')).toMatchObject({ statusCode: 409 });
    expect(await server.guess(id, 'geese')).toMatchObject({ reply_status: INVALID_USER });
    expect(await lookUp()).toEqual({
      length: 5,
      guess_count: 2,
      guesses: [
        { turn: 0, guess: 'crane', reply: miss },
        { turn: 1, guess: 'those', reply: win },
      ],
    });
  });

  it('the word is told only by the sixth miss', async () => {
    const { send, lookUp } = await gameAt(await start({ database: await empty() }));
    expect(await send(9, 'crane')).toMatchObject({ reply_status: OK });
    for (let turn = 1; turn < 5; turn++) await send(turn, 'crane');
    expect(JSON.stringify(await lookUp())).not.toContain('those');
    const loss = { reply_status: LOST, answer: 'those' };
    expect([await send(5, 'crane'), await send(5, 'crane')]).toMatchObject([loss, loss]);
  });

  it.each([
    [{ answers: ['geese', 'THOSE'] }, false],
    [{ answers: ['geese'] }, true],
    [{ answers: ['geese', 'those'], sameWord: 'geese' }, true],
  ])('after a restart with %j, that the game is outdated is %s', async (teacher, isOutdated) => {
    const database = await empty();
    const { id } = await gameAt(await start({ database }));
    const words = { ...WORDS, teacher: { guesses: [], ...teacher } };
    const { send, lookUp } = await gameAt(await start({ database, wordle: { words } }), id);
    expect(await lookUp()).toEqual({
      length: 5,
      guess_count: 0,
      outdated: isOutdated || undefined,
    });
    expect(await send(0, 'crane')).toHaveProperty(isOutdated ? 'statusCode' : 'reply_status');
  });
});
