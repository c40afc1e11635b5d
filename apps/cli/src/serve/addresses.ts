import type { AddressInfo } from 'node:net';
import type { networkInterfaces } from 'node:os';

/** Where a server can be reached. */
export interface Addresses {
  /** From this computer. */
  readonly url: string;
  /** From other devices, the likeliest first. */
  readonly networkUrls: readonly string[];
  /** Whether it listens for this computer alone. */
  readonly isLoopback: boolean;
}

/** Adapters of containers, virtual machines and VPNs, which a pupil's device seldom reaches. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|vmware|u?tun|tap|wg|tailscale)/i;

/** The prefix of link-local addresses, which an adapter gives itself when it finds no network. */
const SELF_ASSIGNED = '169.254.';

/** The URLs of a server that listens at `address`, on a computer with these network adapters. */
export function addressesOf(
  { address, port }: AddressInfo,
  adapters: ReturnType<typeof networkInterfaces>,
): Addresses {
  const urlOf = (host: string): string =>
    `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  if (!['0.0.0.0', '::'].includes(address)) {
    const isLoopback = address.startsWith('127.') || address === '::1';
    return { url: urlOf(address), networkUrls: isLoopback ? [] : [urlOf(address)], isLoopback };
  }
  const networkUrls = Object.entries(adapters)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, ofAdapter = []]) => ofAdapter)
    .filter(
      (own) => own.family === 'IPv4' && !own.internal && !own.address.startsWith(SELF_ASSIGNED),
    )
    .map((own) => urlOf(own.address));
  return { url: urlOf('127.0.0.1'), networkUrls, isLoopback: false };
}
