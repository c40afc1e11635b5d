import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import { LIMITS } from '../limits.js';

/** Decides which connections become sockets. */
export interface Gate {
  /** Whose request it is, by the same rules as for the HTTP API: an IPv6 network counts as one. */
  readonly addressOf: (request: IncomingMessage) => string;
  readonly admits: (request: IncomingMessage) => boolean;
  /** Cuts every connection and admits no more. Clients then look for another server. */
  readonly close: () => void;
}

/** Counts events by key. Each call gives the count so far in the current period, itself included. */
export function createMeter(periodMs: number, now: () => number): (key?: string) => number {
  const counts = new Map<string, number>();
  let period = 0;
  return (key = '') => {
    const current = Math.floor(now() / periodMs);
    if (current !== period) counts.clear();
    period = current;
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count;
  };
}

/** A gate that lets an address connect `rateLimit` times a minute. 0 lifts the limits on addresses. */
export function createGate(rateLimit: number, trustedProxies: string[], now: () => number): Gate {
  const isTrusted = proxyAddr.compile(trustedProxies);
  const countArrival = createMeter(60_000, now);
  const open = new Set<Socket>();
  const openAt = new Map<string, number>();
  let isClosed = false;

  const addressOf = (request: IncomingMessage): string =>
    normalizeIP(proxyAddr(request, isTrusted));

  function tally(address: string, change: number): void {
    const count = (openAt.get(address) ?? 0) + change;
    if (count > 0) openAt.set(address, count);
    else openAt.delete(address);
  }

  function admits(request: IncomingMessage): boolean {
    const { socket } = request;
    // A connection that has already gone has no address.
    if (isClosed || open.size >= LIMITS.sockets || !socket.remoteAddress) return false;
    const address = addressOf(request);
    const isGreedy =
      countArrival(address) > rateLimit || (openAt.get(address) ?? 0) >= LIMITS.socketsAnAddress;
    if (isGreedy && rateLimit > 0) return false;
    open.add(socket);
    tally(address, 1);
    socket.once('close', () => {
      open.delete(socket);
      tally(address, -1);
    });
    return true;
  }

  function close(): void {
    isClosed = true;
    for (const socket of open) socket.destroy();
  }

  return { addressOf, admits, close };
}
