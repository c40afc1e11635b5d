import type { Ticket } from '@sprout-arcade/dobble-core/room';
import { pathOf } from '@sprout-arcade/protocol';
import {
  DECK_LIMITS,
  deckRulesRoute,
  memberHeaders,
  roomDeckRoute,
  sendDeckRoute,
  type DeckUpload,
  type RoomDeck,
} from '@sprout-arcade/protocol/rooms';

/** Why a deck did not reach a room. Each is a message of the rooms' catalogue. */
export type DeckFault =
  | `deck.${'pictures' | 'tooLarge' | 'unreadable' | 'noSpace'}`
  | `refusal.${'invalid' | 'not-host' | 'no-seat' | 'not-now' | 'too-fast' | 'unavailable'}`;

const FAULTS: Readonly<Partial<Record<number, DeckFault>>> = {
  400: 'refusal.invalid',
  403: 'refusal.not-host',
  404: 'refusal.no-seat',
  409: 'refusal.not-now',
  413: 'deck.tooLarge',
  415: 'deck.pictures',
  422: 'deck.unreadable',
  429: 'refusal.too-fast',
  507: 'deck.noSpace',
};

/** Long enough for the largest deck on a slow line. */
const TIMEOUT_MS = 60_000;

function call(path: string, init: RequestInit = {}): Promise<Response> {
  return fetch(path, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** What the server lets a deck hold. It rejects if the server does not say. */
export async function fetchDeckRules(): Promise<{ allowsPictures: boolean; deckMb: number }> {
  const reply = await call(deckRulesRoute.url);
  return deckRulesRoute.schema.response[200].parse(await reply.json());
}

/** The deck that a room plays just now. It rejects if that cannot be had. */
export async function fetchDeck(ticket: Ticket): Promise<RoomDeck> {
  const path = pathOf(roomDeckRoute, { code: ticket.code });
  const reply = await call(path, { headers: memberHeaders(ticket) });
  return roomDeckRoute.schema.response[200].parse(await reply.json());
}

/** Gives a room a deck and its settings, or says why not. */
export async function sendDeck(ticket: Ticket, upload: DeckUpload): Promise<DeckFault | null> {
  const body = new Blob([JSON.stringify(upload)]);
  // A server hangs up on a body that is too large, and a browser then hides its reply.
  if (body.size > DECK_LIMITS.picturesBytes) return 'deck.tooLarge';
  const path = pathOf(sendDeckRoute, { code: ticket.code });
  const init = { method: sendDeckRoute.method, headers: memberHeaders(ticket), body };
  const reply = await call(path, init).catch(() => null);
  return reply?.ok ? null : (FAULTS[reply?.status ?? 0] ?? 'refusal.unavailable');
}
