import { createRoom, type Room } from '@sprout-arcade/dobble-core/room';
import { describe, expect, it, vi } from 'vitest';
import type { DatabaseLocation } from '../database/open.js';
import { SETTINGS } from '../testing/guest.js';
import { open } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { RoomStore } from './room-store.js';

const CODE = 'BCDFGH';
const deal = (room: Room) => ({ room: { ...room, gamesDealt: room.gamesDealt + 1 } });
const look = (room: Room) => ({ room });

/** Two servers' stores, which share one room. */
async function twoStores(location: DatabaseLocation) {
  const { db } = await open(location);
  const stores = [new RoomStore(db, () => 0), new RoomStore(db, () => 0)] as const;
  await stores[0].add(createRoom(CODE, SETTINGS, 0));
  return stores;
}

describe.each(STORES)('on $name', ({ empty }) => {
  it('changes that wait together share one read, and each sees the one before', async () => {
    const [store] = await twoStores(await empty());
    const read = vi.spyOn(store, 'read');
    const results = await Promise.all([deal, look, deal].map((one) => store.change(CODE, one)));
    expect(results).toMatchObject([
      { revision: 1, isChanged: true, room: { gamesDealt: 1 } },
      { revision: 1, isChanged: false, room: { gamesDealt: 1 } },
      { revision: 2, isChanged: true, room: { gamesDealt: 2 } },
    ]);
    expect(read).toHaveBeenCalledOnce();
  });

  it('a change is never judged on a row that was read before it came', async () => {
    const [store, other] = await twoStores(await empty());
    const read = store.read.bind(store);
    let later: Promise<unknown> | undefined;
    vi.spyOn(store, 'read').mockImplementationOnce(async (code) => {
      const row = await read(code);
      await other.change(CODE, deal);
      later = store.change(CODE, look);
      return row;
    });
    expect(await store.change(CODE, look)).toMatchObject({ revision: 0 });
    expect(await later).toMatchObject({ revision: 1 });
  });

  it('no change is lost when two servers race', async () => {
    const stores = await twoStores(await empty());
    await Promise.all([...stores, ...stores, ...stores].map((store) => store.change(CODE, deal)));
    expect(await stores[0].read(CODE)).toMatchObject({ revision: 6, room: { gamesDealt: 6 } });
  });
});
