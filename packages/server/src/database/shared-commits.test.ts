import { expect, it, vi } from 'vitest';
import { open } from '../testing/start.js';
import { emptySqlite } from '../testing/stores.js';
import { prepare } from './prepare.js';

it('writes that come together share a commit, and one that is refused spoils no other', async () => {
  const location = await emptySqlite();
  const [database, other] = [await open(location), await open(location)];
  const transaction = vi.spyOn(database.db, 'transaction');
  const insert = prepare(database, ({ key }: { key: string }) =>
    database.db.insertInto('roomAllowances').values({ key, used: 0, expiresAt: 0 }),
  );
  const keysIn = ({ db }: typeof database) =>
    db.selectFrom('roomAllowances').select('key').execute();

  const writes = ['a', 'a', 'b'].map((key) => insert({ key }).then(() => keysIn(other)));
  expect(await keysIn(database)).toEqual([]);
  const stored = { status: 'fulfilled', value: [{ key: 'a' }, { key: 'b' }] };
  expect(await Promise.allSettled(writes)).toMatchObject([stored, { status: 'rejected' }, stored]);
  expect(transaction).toHaveBeenCalledOnce();
});
