import { isLoopback } from '../../../shell/join-code.js';
import type { ServerOffer } from './server-access.js';

/** A typed address of the app, made whole, or null if it is no web address. */
export function readAddress(typed: string): string | null {
  const text = typed.trim();
  try {
    const url = new URL(text.includes('://') ? text : `https://${text}`);
    if (/\s/.test(text) || !/^https?:$/.test(url.protocol) || url.username) return null;
    // People copy the address of whichever page of the app they are on.
    return url.origin + url.pathname.replace(/\/(lessons|join|homework)(\/|\.html)?$/, '/');
  } catch {
    return null;
  }
}

/** Where other devices reach the app that is open at `here`. */
export function sharedAddress(here: string, { networkUrl }: ServerOffer): string {
  return isLoopback(here) ? (networkUrl ?? here) : here;
}

/** The app that homework links open, and what the teacher must know of its reach. */
export function homeworkAddress(
  chosen: string | undefined,
  here: string,
  offer: ServerOffer,
): { readonly address: string; readonly reach: 'anywhere' | 'server' | 'computer' } {
  const named = [chosen, offer.homeworkUrl].find(Boolean);
  const address = named ?? sharedAddress(here, offer);
  if (isLoopback(address)) return { address, reach: 'computer' };
  // Over plain HTTP, a page whose server has stopped is far likelier than a public copy.
  const isStaticCopy = offer.status === 'absent' && address.startsWith('https:');
  return { address, reach: named || isStaticCopy ? 'anywhere' : 'server' };
}
