import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';

/** The address that a request's limits are counted under. An IPv6 network counts as one. */
export type AddressReader = (request: IncomingMessage) => string;

/** Some proxies forward `192.0.2.1:4711` or `[2001:db8::1]:4711`, with a new port each time. */
function withoutPort(address = ''): string {
  const [, version4, version6] = /^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/.exec(address) ?? [];
  return version4 ?? version6 ?? address;
}

/** Believes X-Forwarded-For only as far back as it was written by these addresses or ranges. */
export function createAddressReader(trustedProxies: string[]): AddressReader {
  const isTrusted = proxyAddr.compile(trustedProxies);
  return (request) =>
    normalizeIP(withoutPort(proxyAddr(request, (hop, at) => isTrusted(withoutPort(hop), at))));
}
