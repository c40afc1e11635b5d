import { describe, expect, it, vi } from 'vitest';
import type { DatabaseLocation } from '../database/open.js';
import { open } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { RevisionedStore, type GroupState } from './revisioned-store.js';

interface Counter extends GroupState {
  count: number;
}

const CODE = 'BCDFGH';
const increment = (state: Counter) => ({ state: { ...state, count: state.count + 1 } });
const look = (state: Counter) => ({ state });

/** Two servers' stores, which share one counter. */
async function twoStores(location: DatabaseLocation) {
  const { db } = await open(location);
  const openStore = () =>
    new RevisionedStore(db, () => 0, {
      table: 'rooms',
      parse: (data) => ((data as Counter).count >= 0 ? (data as Counter) : null),
      missing: { refusal: 'missing' },
      unreadable: { refusal: 'unreadable' },
    });
  const stores = [openStore(), openStore()] as const;
  await stores[0].add({ code: CODE, expiresAt: 1, count: 0 });
  return stores;
}

describe.each(STORES)('on $name', ({ empty }) => {
  it('changes that wait together share one read, and each sees the one before', async () => {
    const [store] = await twoStores(await empty());
    const read = vi.spyOn(store, 'read');
    const results = await Promise.all(
      [increment, look, increment].map((one) => store.change(CODE, one)),
    );
    expect(results).toMatchObject([
      { revision: 1, isChanged: true, state: { count: 1 } },
      { revision: 1, isChanged: false, state: { count: 1 } },
      { revision: 2, isChanged: true, state: { count: 2 } },
    ]);
    expect(read).toHaveBeenCalledOnce();
  });

  it('a change is never judged on a row that was read before it came', async () => {
    const [store, other] = await twoStores(await empty());
    const read = store.read.bind(store);
    let later: Promise<unknown> | undefined;
    vi.spyOn(store, 'read').mockImplementationOnce(async (code) => {
      const row = await read(code);
      await other.change(CODE, increment);
      later = store.change(CODE, look);
      return row;
    });
    expect(await store.change(CODE, look)).toMatchObject({ revision: 0 });
    expect(await later).toMatchObject({ revision: 1 });
  });

  it('a row that is missing, expired or unreadable is refused, and left as it is', async () => {
    const [store] = await twoStores(await empty());
    await store.add({ code: 'OLD', expiresAt: 0, count: 0 });
    await store.add({ code: 'ODD', expiresAt: 1, count: -1 });
    const results = ['NONE', 'OLD', 'ODD', 'ODD'].map((code) => store.change(code, increment));
    expect(await Promise.all(results)).toEqual(
      ['missing', 'missing', 'unreadable', 'unreadable'].map((refusal) => ({ refusal })),
    );
  });

  it('no change is lost when two servers race', async () => {
    const stores = await twoStores(await empty());
    await Promise.all(
      [...stores, ...stores, ...stores].map((store) => store.change(CODE, increment)),
    );
    expect(await stores[0].read(CODE)).toMatchObject({ revision: 6, state: { count: 6 } });
  });
});
