import { randomBytes } from 'node:crypto';
import type { Ticket } from '@sprout-arcade/dobble-core/room';
import type { RoomDeck } from '@sprout-arcade/protocol/rooms';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { guestOf, SETTINGS } from '../testing/guest.js';
import { open, start } from '../testing/start.js';
import { STORES } from '../testing/stores.js';
import { DeckStore } from './deck-store.js';

type Server = Awaited<ReturnType<typeof start>>;

const PAIRS = Array.from({ length: 13 }, (_, n) => [{ text: `${n}×8` }, { text: `${8 * n}` }]);

const dataUrl = (bytes: Buffer) => `data:image/png;base64,${bytes.toString('base64')}`;
const noise = (side: number) =>
  sharp(randomBytes(side * side * 3), { raw: { width: side, height: side, channels: 3 } });
const pictureOf = (bytes: Buffer) => [{ text: 'cat', pixels: dataUrl(bytes) }];

async function openRoom(server: Server) {
  const host = await guestOf(server);
  const ticket = (await host.create()).ticket!;
  const call = ({ code, token }: Ticket, init?: RequestInit) =>
    fetch(`${server.url}/api/v1/room-decks/${code}`, {
      ...init,
      headers: { authorization: `Bearer ${token}` },
    });
  return {
    host,
    ticket,
    fetchDeck: (as = ticket) => call(as),
    send: (symbols: unknown, as = ticket, settings = {}) =>
      call(as, { method: 'POST', body: JSON.stringify({ ...SETTINGS, ...settings, symbols }) }),
  };
}

describe.each(STORES)('on $name', ({ empty }) => {
  it('a deck reaches the members, replaces the last, and is deleted with the room', async () => {
    const database = await empty();
    const server = await start({ database });
    const { db } = await open(database);
    const stored = () => db.selectFrom('roomDecks').select('name').execute();
    const { host, ticket, send, fetchDeck } = await openRoom(server);
    const guest = await guestOf(server);
    const seat = (await guest.join(ticket.code)).ticket!;

    await send(PAIRS.slice(1));
    await send(PAIRS);
    const { set } = (await (await send(PAIRS)).json()) as RoomDeck;
    await guest.sees(({ settings: { symbols } }) => 'set' in symbols && symbols.set === set);
    expect(await (await fetchDeck(seat)).json()).toEqual({ set, symbols: PAIRS });
    expect(await stored()).toEqual([{ name: set }]);

    await guest.ask({ type: 'leave' });
    await host.ask({ type: 'leave' });
    expect(await stored()).toEqual([]);
  });

  it('the sweep deletes the deck of a room that has fallen idle, and no other', async () => {
    const database = await empty();
    await (await openRoom(await start({ database }))).send(PAIRS);
    const { db } = await open(database);
    const leftAt = async (time: number) => {
      await new DeckStore(db, () => time).sweep();
      return (await db.selectFrom('roomDecks').select('code').execute()).length;
    };
    expect([await leftAt(Date.now()), await leftAt(Date.now() + 3_700_000)]).toEqual([1, 0]);
  });
});

it('only the host sends a deck, only in the lobby, and only members fetch it', async () => {
  const server = await start();
  const { host, ticket, send, fetchDeck } = await openRoom(server);
  const seat = (await (await guestOf(server)).join(ticket.code)).ticket!;
  const stranger = { ...ticket, token: 'wrong' };
  const replies = [
    await send(PAIRS),
    await send(PAIRS, seat),
    await send(PAIRS, stranger),
    await fetchDeck(stranger),
    await send(PAIRS, ticket, { symbolsPerCard: 13 }),
    await send(Array(601).fill(PAIRS[0])),
  ];
  expect(replies.map(({ status }) => status)).toEqual([200, 403, 404, 404, 400, 400]);
  expect(await host.ask({ type: 'start' })).toEqual({});
  expect((await send(PAIRS)).status).toBe(409);
});

it('uploaded pictures are off by default, and built-in ones are not', async () => {
  const server = await start();
  const { send } = await openRoom(server);
  expect(await server.read('/api/v1/room-decks')).toEqual({ allowsPictures: false, deckMb: 4 });
  expect((await send([pictureOf(await noise(8).png().toBuffer())])).status).toBe(415);
  expect((await send([[{ text: 'apple', builtIn: 'classic/red-apple' }]])).status).toBe(200);
});

it('a picture is kept as small pixels, without what was hidden in its file', async () => {
  const { send, fetchDeck } = await openRoom(await start({ allowsPictures: true }));
  const photo = noise(400).withExif({ IFD0: Object.fromEntries([['Copyright', 'SECRET']]) });
  await send([pictureOf(Buffer.concat([await photo.jpeg().toBuffer(), Buffer.from('SECRET')]))]);
  const { symbols } = (await (await fetchDeck()).json()) as RoomDeck;
  const kept = Buffer.from(symbols[0]![0].pixels!.split(',')[1]!, 'base64');
  expect(await sharp(kept).metadata()).toMatchObject({ format: 'webp', width: 320, height: 320 });
  expect(kept.includes('SECRET')).toBe(false);
});

it('a drawing, a damaged file and a vast picture are refused by name', async () => {
  const { send } = await openRoom(await start({ allowsPictures: true }));
  const create = { width: 1025, height: 1024, channels: 3, background: 'red' } as const;
  for (const bytes of [
    Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'),
    (await noise(64).png().toBuffer()).subarray(0, 500),
    await sharp({ create }).png().toBuffer(),
  ]) {
    const reply = await send([pictureOf(bytes)]);
    expect([reply.status, await reply.text()]).toEqual([422, expect.stringContaining('cat')]);
  }
});

it('a deck over the limit for a room or for the server leaves the last one in place', async () => {
  const server = await start({ allowsPictures: true, limits: { deckMb: 1, allDecksMb: 1 } });
  const [first, second] = [await openRoom(server), await openRoom(server)];
  const picture = pictureOf(await noise(256).jpeg({ quality: 95 }).toBuffer());
  const deckOf = (length: number) => Array.from({ length }, () => picture);
  await second.send(PAIRS);
  const replies = [
    await first.send(deckOf(14)),
    await first.send(deckOf(7)),
    await second.send(deckOf(7)),
  ];
  expect(replies.map(({ status }) => status)).toEqual([413, 200, 507]);
  expect(await (await second.fetchDeck()).json()).toMatchObject({ symbols: PAIRS });
  await first.host.ask({ type: 'leave' });
  expect((await second.send(deckOf(7))).status).toBe(200);
});
