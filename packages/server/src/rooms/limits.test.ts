import { beforeAll, describe, expect, it, vi } from 'vitest';
import { LIMITS } from '../limits.js';
import { createTestClock } from '../testing/clock.js';
import { guestOf } from '../testing/guest.js';
import { start } from '../testing/start.js';
import { STORES } from '../testing/stores.js';

const from = (address: string) => ({ 'x-forwarded-for': address });
const times = <Item>(length: number, make: (index: number) => Promise<Item>) =>
  Promise.all(Array.from({ length }, (_, index) => make(index)));

// A queued task is dropped once it has waited too long, which must not depend on the machine's speed.
beforeAll(() => {
  vi.useFakeTimers({ toFake: ['performance'] });
  return () => void vi.useRealTimers();
});

describe.each(STORES)('on $name', ({ empty }) => {
  it('a class of 40 at one address joins five rooms at once, each after a slip', async () => {
    const server = await start({ database: await empty() });
    const codes = await times(5, async () => (await (await guestOf(server)).create()).ticket!.code);
    const replies = await times(35, async (index) => {
      const pupil = await guestOf(server);
      await pupil.join('BBBBBB');
      return pupil.join(codes[index % 5]!, `Pupil ${index}`);
    });
    expect(replies.filter(({ ticket }) => ticket)).toHaveLength(35);
  });

  it('wrong codes are rationed over all servers, and then a right one tells nothing', async () => {
    const clock = createTestClock(0);
    const options = {
      database: await empty(),
      rooms: clock,
      trustedProxies: ['127.0.0.1'],
    };
    const [one, other] = [await start(options), await start(options)];
    const { code, token } = (await (await guestOf(one)).create()).ticket!;
    const replies = await times(8, async (index) => {
      const guesser = await guestOf(one, from(`2001:db8::${index}`));
      return times(10, () => guesser.join('BBBBBB'));
    });
    const told = replies.flat().filter(({ refusal }) => refusal === 'no-room');
    expect(told).toHaveLength(LIMITS.wrongCodesAMinute);

    const guesser = await guestOf(other, from('2001:db8::ff'));
    expect(await guesser.join(code)).toEqual({ refusal: 'too-many-guesses' });
    for (const tried of [code, 'BBBBBB']) {
      const reply = await guesser.ask({ type: 'rejoin', code: tried, token: '' });
      expect(reply).toEqual({ refusal: 'no-seat' });
    }
    expect(await guesser.ask({ type: 'rejoin', code, token })).toHaveProperty('ticket');
    expect(await (await guestOf(other, from('192.0.2.1'))).join(code)).toHaveProperty('ticket');
    clock.ms += 60_000;
    expect(await guesser.join(code, 'Patient')).toHaveProperty('ticket');
  });

  it('a full server makes no more rooms until one closes', async () => {
    const host = await guestOf(await start({ database: await empty(), rooms: { maxRooms: 1 } }));
    const replies = await times(2, () => host.create());
    expect(replies.map(({ refusal }) => refusal)).toEqual([undefined, 'server-full']);
    await host.ask({ type: 'leave' });
    expect(await host.create()).toHaveProperty('ticket');
  });
});

it('one address cannot take all the rooms', async () => {
  const server = await start({ rooms: createTestClock() });
  for (let made = 0; made < LIMITS.roomsAnHour; made += 10) {
    const host = await guestOf(server);
    expect((await times(10, () => host.create())).at(-1)).toHaveProperty('ticket');
  }
  expect(await (await guestOf(server)).create()).toEqual({ refusal: 'too-many-rooms' });
});

it('an address connects only so often, whatever it says it is', async () => {
  const server = await start({ rateLimit: 1, rooms: createTestClock() });
  await guestOf(server);
  await expect(guestOf(server, from('192.0.2.1'))).rejects.toThrow('websocket error');
});

it('nonsense is refused, and the socket still works', async () => {
  const guest = await guestOf(await start());
  guest.socket.emit('request').emit('error', 1);
  expect(await guest.socket.emitWithAck('request', [1])).toEqual({ refusal: 'invalid' });
  expect(await guest.socket.emitWithAck('other', {})).toEqual({ refusal: 'invalid' });
  expect(await guest.ask({ version: 2, type: 'start' })).toEqual({ refusal: 'version' });
  expect(await guest.create()).toHaveProperty('ticket');
});

it('too many messages are refused, and a flood is cut off', async () => {
  const guest = await guestOf(await start({ rooms: createTestClock() }));
  const replies = await times(2 * LIMITS.messagesASecond, () => guest.ask({ type: 'start' }));
  const refused = replies.filter(({ refusal }) => refusal === 'too-fast');
  expect(refused).toHaveLength(LIMITS.messagesASecond);
  await expect(guest.ask({ type: 'start' })).rejects.toThrow('disconnected');
});

it('a message that is too long closes its socket', async () => {
  const guest = await guestOf(await start());
  await expect(guest.join('x'.repeat(LIMITS.messageBytes))).rejects.toThrow('disconnected');
});

it('Socket.IO’s client script is not served, and asking for it does no harm', async () => {
  const server = await start();
  expect((await server.get('/api/v1/rooms/socket.io.js')).status).toBe(400);
  expect((await server.get('/healthz')).status).toBe(200);
});
