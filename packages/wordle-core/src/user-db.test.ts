import { describe, expect, it } from 'vitest';
import { UserDB } from './user-db.js';

const UNKNOWN = 404;

describe('UserDB', () => {
  it('Create User: every user has an id of their own, well past a thousand users', () => {
    const users = new UserDB();
    const ids = Array.from({ length: 5000 }, () => users.createNewUser('apple'));
    expect(new Set(ids).size).toBe(5000);
    expect(ids.filter((id) => users.getUserAnswer(id) !== 'apple')).toEqual([]);
  });

  it('Get User Answer: each user has their own, and an unknown id has none', () => {
    const users = new UserDB();
    const ids = [users.createNewUser('apple'), users.createNewUser('MANGO'), UNKNOWN];
    expect(ids.map((id) => users.getUserAnswer(id))).toEqual(['apple', 'MANGO', '']);
  });

  it('Set/Get User Guess Count: it starts at 0, and stays −1 for an unknown id', () => {
    const users = new UserDB();
    const [first, second] = [users.createNewUser('apple'), users.createNewUser('mango')];
    users.setUserGuessCount(first, 3);
    users.setUserGuessCount(UNKNOWN, 3);
    expect([first, second, UNKNOWN].map((id) => users.getUserGuessCount(id))).toEqual([3, 0, -1]);
  });

  it('Remove User: the user is gone, others stay, and the id is not used again', () => {
    const users = new UserDB();
    const [kept, removed] = [users.createNewUser('apple'), users.createNewUser('mango')];
    expect(users.removeUserFromDB(removed)).toBe(true);
    expect(users.removeUserFromDB(removed)).toBe(false);
    expect(users.createNewUser('lemon')).not.toBe(removed);
    expect([kept, removed].map((id) => users.getUserAnswer(id))).toEqual(['apple', '']);
  });

  it('changes nothing when the count is not the expected one', () => {
    const users = new UserDB();
    const id = users.createNewUser('apple');
    expect(users.setUserGuessCount(id, 1, 0)).toBe(true);
    expect(users.setUserGuessCount(id, 5, 0)).toBe(false);
    expect(users.removeUserFromDB(id, 0)).toBe(false);
    expect(users.getUserGuessCount(id)).toBe(1);
  });

  it('refuses an answer or a count that would make a user look unknown', () => {
    const users = new UserDB();
    expect(() => users.createNewUser('')).toThrow('answer must be');
    expect(() => users.setUserGuessCount(users.createNewUser('apple'), -1)).toThrow('count must');
  });
});
