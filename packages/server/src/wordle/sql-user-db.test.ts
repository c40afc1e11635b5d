import { MAX_GAME_ID } from '@sprout-arcade/protocol/wordle';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../limits.js';
import { open } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { SqlUserDB } from './sql-user-db.js';

describe.each(STORES)('on $name', ({ empty }) => {
  async function setUp(maxGames?: number) {
    const database = await open(await empty());
    const { db } = database;
    const clock = { time: 1_800_000_000_000 };
    return { db, clock, games: new SqlUserDB(database, { maxGames, now: () => clock.time }) };
  }

  it('an unknown id gives what UserDB gives', async () => {
    const { games } = await setUp();
    expect([
      await games.getUserAnswer(7),
      await games.getUserGuessCount(7),
      await games.setUserGuessCount(7, 1, 0),
      await games.removeUserFromDB(7, 0),
    ]).toEqual(['', -1, false, false]);
  });

  it('a change is made only at the expected count', async () => {
    const { games } = await setUp();
    const id = await games.createNewUser("o'çe; --");
    expect(await games.setUserGuessCount(id, 1, 0)).toBe(true);
    expect(await games.setUserGuessCount(id, 1, 0)).toBe(false);
    expect(await games.removeUserFromDB(id, 0)).toBe(false);
    expect(await games.getOpenGame(id)).toEqual({
      answer: "o'çe; --",
      guessCount: 1,
      rules: { skipMarks: true },
    });
    expect(await games.removeUserFromDB(id, 1)).toBe(true);
  });

  it('a game expires a day after its last guess, and is then swept away', async () => {
    const { db, clock, games } = await setUp();
    const [abandoned, played] = [await games.createNewUser('a'), await games.createNewUser('b')];
    clock.time += LIMITS.idleGameMs - 1;
    expect(await games.getUserAnswer(abandoned)).toBe('a');
    await games.setUserGuessCount(played, 1, 0);
    clock.time += 1;
    expect(await games.getUserAnswer(abandoned)).toBe('');
    await games.sweep();
    expect(await db.selectFrom('wordleGames').select('answer').execute()).toEqual([
      { answer: 'b' },
    ]);
  });

  it('no more games open than the cap, and a sweep frees a finished game’s place', async () => {
    const { games } = await setUp(5);
    const attempts = await Promise.allSettled(
      Array.from({ length: 20 }, () => games.createNewUser('word')),
    );
    const ids = attempts.flatMap((attempt) =>
      attempt.status === 'fulfilled' ? attempt.value : [],
    );
    expect(ids).toHaveLength(5);

    await games.removeUserFromDB(ids[0]!, 0);
    await games.sweep();
    expect(ids).not.toContain(await games.createNewUser('word'));
    await expect(games.createNewUser('word')).rejects.toThrow('at most 5 open games');
  });

  it('it opens no more games rather than repeat an id', async () => {
    const { db, games } = await setUp();
    await db
      .updateTable('wordleLedger')
      .set({ gamesOpened: MAX_GAME_ID - 1 })
      .execute();
    await games.createNewUser('last');
    await expect(games.createNewUser('word')).rejects.toThrow('full');
  });
});
