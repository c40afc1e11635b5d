import { EventEmitter } from 'node:events';
import { Server } from 'socket.io';
import { beforeEach, expect, it, vi } from 'vitest';
import { createPostgresAdapter, type AdapterPool } from './postgres-adapter.js';

/** What the adapter reported, and each member that it looked for and `AdapterPool` lacks. */
let faults: unknown[];

beforeEach(() => {
  faults = [];
  vi.useFakeTimers();
  return () => {
    vi.useRealTimers();
    expect(faults).toEqual([]);
  };
});

const strict = <Target extends object>(target: Target) =>
  new Proxy(target, {
    get(_, name) {
      // Awaiting any object looks for its `then`.
      if (!(name in target) && name !== 'then') faults.push(name);
      return Reflect.get(target, name);
    },
  });

/** Two Socket.IO servers with the real adapter, on an imitation of LISTEN, NOTIFY and one table. */
async function twoServers() {
  const listeners: EventEmitter[] = [];
  const attachments: unknown[] = [];
  const query = vi.fn<AdapterPool['query']>((text, [first, payload] = []) => {
    if (text.startsWith('INSERT'))
      return Promise.resolve({ rows: [{ id: attachments.push(first) }] });
    if (text.includes('pg_notify'))
      for (const one of listeners) one.emit('notification', { payload });
    return Promise.resolve({ rows: [{ payload: attachments[Number(first) - 1] }] });
  });
  const release = vi.fn();
  const connect: AdapterPool['connect'] = () => {
    const events = new EventEmitter();
    listeners.push(events);
    const on = events.on.bind(events);
    const removeAllListeners = events.removeAllListeners.bind(events);
    return Promise.resolve(strict({ on, removeAllListeners, query, release }));
  };
  const serve = () =>
    new Server({
      adapter: createPostgresAdapter(strict({ query, connect }), (error) => faults.push(error)),
    });
  const [sender, receiver] = [serve(), serve()];
  await vi.advanceTimersByTimeAsync(0);

  /** The packets that the receiver would send to its sockets. */
  async function relay(view: string) {
    const delivered = vi.spyOn(receiver.encoder, 'encode');
    sender.to('ROOM').emit('view', view);
    await vi.advanceTimersByTimeAsync(0);
    return delivered.mock.calls.map(([packet]) => (packet as { data: unknown }).data);
  }
  return { sender, receiver, relay, listeners, attachments, query, release };
}

it.each([
  { length: 10, attached: 0 },
  { length: 10_000, attached: 1 },
])('a view of $length characters reaches the other server', async ({ length, attached }) => {
  const { relay, attachments, query } = await twoServers();
  expect(await relay('x'.repeat(length))).toEqual([['view', 'x'.repeat(length)]]);
  expect(attachments).toHaveLength(attached);
  expect(query).toHaveBeenCalledWith('LISTEN "arcade#/"');
});

it('a listening connection that ends is replaced, and is never released', async () => {
  const { relay, listeners, release } = await twoServers();
  listeners.pop()!.emit('end');
  expect(await relay('lost')).toEqual([]);
  await vi.advanceTimersByTimeAsync(3000);
  expect(await relay('heard')).toEqual([['view', 'heard']]);
  expect(release).not.toHaveBeenCalled();
});

it('old attachments are deleted, and closing leaves no timer or connection', async () => {
  const { sender, receiver, query, release } = await twoServers();
  await vi.advanceTimersByTimeAsync(30_000);
  expect(query).toHaveBeenCalledWith(expect.stringContaining('DELETE FROM room_attachments'));
  for (const server of [sender, receiver]) await server.sockets.adapter.close();
  expect([release.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0]);
});
