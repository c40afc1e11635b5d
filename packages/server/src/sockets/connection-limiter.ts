import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import { MINUTE_MS } from '../clock.js';
import { LIMITS } from '../limits.js';
import { createRateCounter } from './rate-counter.js';

/** Decides which connections become sockets. */
export interface ConnectionLimiter {
  /** The client's address, by the same rules as for the HTTP API: an IPv6 network counts as one. */
  readonly addressOf: (request: IncomingMessage) => string;
  readonly admits: (request: IncomingMessage) => boolean;
  /** Cuts every connection and admits no more. Clients then look for another server. */
  readonly close: () => void;
}

/** What a limiter needs. */
export interface LimiterOptions {
  /** New connections a minute for one address. 0 lifts all the limits on an address. */
  readonly rateLimit: number;
  readonly trustedProxies: string[];
  readonly now: () => number;
}

/** Limits the open connections, in all and for each address, and how fast an address opens them. */
export function createConnectionLimiter(options: LimiterOptions): ConnectionLimiter {
  const { rateLimit, trustedProxies, now } = options;
  const isTrusted = proxyAddr.compile(trustedProxies);
  const countAttempt = createRateCounter(MINUTE_MS, now);
  const open = new Set<Socket>();
  const openByAddress = new Map<string, number>();
  let isClosed = false;

  const addressOf = (request: IncomingMessage): string =>
    normalizeIP(proxyAddr(request, isTrusted));

  function adjustCount(address: string, change: number): void {
    const count = (openByAddress.get(address) ?? 0) + change;
    if (count > 0) openByAddress.set(address, count);
    else openByAddress.delete(address);
  }

  function admits(request: IncomingMessage): boolean {
    const { socket } = request;
    // A connection that has already gone has no address.
    if (isClosed || open.size >= LIMITS.sockets || !socket.remoteAddress) return false;
    const address = addressOf(request);
    const isOverLimit =
      countAttempt(address) > rateLimit ||
      (openByAddress.get(address) ?? 0) >= LIMITS.socketsAnAddress;
    if (isOverLimit && rateLimit > 0) return false;
    open.add(socket);
    adjustCount(address, 1);
    socket.once('close', () => {
      open.delete(socket);
      adjustCount(address, -1);
    });
    return true;
  }

  function close(): void {
    isClosed = true;
    for (const socket of open) socket.destroy();
  }

  return { addressOf, admits, close };
}
