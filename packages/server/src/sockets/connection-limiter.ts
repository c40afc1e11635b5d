import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import type { AddressReader } from '../client-address.js';
import { MINUTE_MS } from '../clock.js';
import type { HostLimits } from '../limits.js';
import { createRateCounter } from './rate-counter.js';

/** Decides which connections become sockets. */
export interface ConnectionLimiter {
  readonly admits: (request: IncomingMessage) => boolean;
  /** Cuts every connection and admits no more. Clients then look for another server. */
  readonly close: () => void;
}

/** What a limiter needs. */
export interface LimiterOptions {
  readonly limits: HostLimits;
  readonly addressOf: AddressReader;
  readonly now: () => number;
}

/** Limits the open connections, in all and for each address, and how fast an address opens them. */
export function createConnectionLimiter(options: LimiterOptions): ConnectionLimiter {
  const { limits, addressOf, now } = options;
  const countAttempt = createRateCounter(MINUTE_MS, now);
  const open = new Set<Socket>();
  const openByAddress = new Map<string, number>();
  let isClosed = false;

  function adjustCount(address: string, change: number): void {
    const count = (openByAddress.get(address) ?? 0) + change;
    if (count > 0) openByAddress.set(address, count);
    else openByAddress.delete(address);
  }

  function admits(request: IncomingMessage): boolean {
    const { socket } = request;
    // A connection that has already gone has no address.
    if (isClosed || open.size >= limits.sockets || !socket.remoteAddress) return false;
    const address = addressOf(request);
    const isOverLimit =
      countAttempt(address) > limits.requestsAMinute ||
      (openByAddress.get(address) ?? 0) >= limits.socketsAnAddress;
    if (isOverLimit) return false;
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

  return { admits, close };
}
