import { beforeAll, describe, expect, it, vi } from 'vitest';
import { DEFAULT_LIMITS, LIMITS } from '../limits.js';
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
  it('wrong codes are rationed over all servers, and then a right one tells nothing', async () => {
    const clock = createTestClock(0);
    const options = {
      database: await empty(),
      clock,
      // With few rooms open, each wrong code then costs a little over an eighth of the quota.
      limits: { hoursToGuess: 460_000 },
      trustedProxies: ['127.0.0.1'],
    };
    const [one, other] = [await start(options), await start(options)];
    const { code, token } = (await (await guestOf(one)).create()).ticket!;
    const replies = await times(8, async (index) => {
      const guesser = await guestOf(one, from(`[2001:db8::${index}]:${4000 + index}`));
      return times(10, () => guesser.join('BBBBBB'));
    });
    const told = replies.flat().filter(({ refusal }) => refusal === 'no-room');
    expect(told).toHaveLength(8);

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
    const host = await guestOf(await start({ database: await empty(), limits: { openRooms: 1 } }));
    const replies = await times(2, () => host.create());
    expect(replies.map(({ refusal }) => refusal)).toEqual([undefined, 'server-full']);
    await host.ask({ type: 'leave' });
    expect(await host.create()).toHaveProperty('ticket');
  });
});

it('an address makes only so many rooms, and can make another once that share of an hour has passed', async () => {
  const clock = createTestClock();
  const host = await guestOf(await start({ clock, limits: { roomsAnHour: 3 } }));
  const refusals = async (count: number) =>
    (await times(count, () => host.create())).map(({ refusal }) => refusal);
  expect(await refusals(4)).toEqual([undefined, undefined, undefined, 'too-many-rooms']);
  clock.ms += 20 * 60_000;
  expect(await refusals(2)).toEqual([undefined, 'too-many-rooms']);
});

it.each([
  { requestsAMinute: 1 },
  { socketsAnAddress: 1 },
  { sockets: 1 },
  { requestsAMinute: 0, socketsAnAddress: 1 },
])('with %j an address connects only once, whatever it says it is', async (limits) => {
  const server = await start({ limits, clock: createTestClock() });
  await guestOf(server);
  await expect(guestOf(server, from('192.0.2.1'))).rejects.toThrow('websocket error');
});

it('one address cannot take all the rooms or sockets', () => {
  // It may make an hour's rooms at once, and as many again in the hour before those close.
  expect(2 * DEFAULT_LIMITS.roomsAnHour).toBeLessThan(DEFAULT_LIMITS.openRooms);
  expect(DEFAULT_LIMITS.socketsAnAddress).toBeLessThan(DEFAULT_LIMITS.sockets);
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
  const guest = await guestOf(
    await start({ clock: createTestClock(), limits: { messagesASecond: 5 } }),
  );
  const replies = await times(10, () => guest.ask({ type: 'start' }));
  const refused = replies.filter(({ refusal }) => refusal === 'too-fast');
  expect(refused).toHaveLength(5);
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
