import { readRoomRequest, ROOM_VERSION, type Room } from '@sprout-arcade/dobble-core/room';
import {
  DECK_LIMITS,
  type DeckUpload,
  type RoomDeck,
  type SentSide,
} from '@sprout-arcade/protocol/rooms';
import type { Membership } from '../groups/socket-registry.js';
import { hashToken } from '../groups/tokens.js';
import { RefusalError } from '../http/failures.js';
import { createKeyedQueue } from '../keyed-queue.js';
import type { HostLimits } from '../limits.js';
import { orUnavailable } from '../unavailable.js';
import { reencode } from './deck-pictures.js';
import { deckRow, type DeckRow, type DeckStore } from './deck-store.js';
import type { RoomService } from './room-service.js';
import type { RoomStore } from './room-store.js';

/** Keeps the decks that hosts send, and gives them to their rooms' members. */
export interface DeckService {
  /** The host who has a token. It rejects for anyone else, or while a game is dealt. */
  readonly findHost: (code: string, token: string) => Promise<Membership>;
  /** Configures a room with a deck, and gives its name. */
  readonly put: (host: Membership, upload: DeckUpload) => Promise<string>;
  readonly get: (code: string, token: string) => Promise<RoomDeck>;
}

interface DeckServiceOptions {
  readonly rooms: RoomStore;
  readonly decks: DeckStore;
  readonly configure: RoomService['configure'];
  readonly limits: HostLimits;
  readonly allowsPictures: boolean;
}

const MB = 1_000_000;
const NOT_IN_LOBBY = 'The deck can be changed only in the lobby.';

const setOf = ({ settings: { symbols } }: Room): string => ('set' in symbols ? symbols.set : '');

/** Serves decks within the limits for one room and for the database. */
export function createDeckService(options: DeckServiceOptions): DeckService {
  const { rooms, decks, configure, limits, allowsPictures } = options;
  const enqueue = createKeyedQueue();

  /** A wrong token is answered as a wrong code is, so that neither can be guessed here. */
  async function findMember(code: string, token: string): Promise<{ room: Room; id: number }> {
    const stored = await orUnavailable(rooms.read(code));
    const room = 'refusal' in stored ? undefined : stored.state;
    const member = room?.members.find(({ key }) => key === hashToken(token));
    if (!room || !member)
      throw new RefusalError(404, 'no-seat', 'No open room has that code and token.');
    return { room, id: member.id };
  }

  async function findHost(code: string, token: string): Promise<Membership> {
    const { room, id } = await findMember(code, token);
    if (id !== room.hostId)
      throw new RefusalError(403, 'not-host', 'Only the host can change the deck.');
    if (room.game) throw new RefusalError(409, 'not-now', NOT_IN_LOBBY);
    return { code, id };
  }

  async function keptSide(side: SentSide): Promise<SentSide> {
    if (side.pixels === undefined) return side;
    if (!allowsPictures)
      throw new RefusalError(415, 'no-pictures', 'This server takes no uploaded pictures.');
    const pixels = await reencode(side.pixels);
    if (pixels) return { text: side.text, pixels };
    const limit = `${DECK_LIMITS.sentPixels}×${DECK_LIMITS.sentPixels} pixels`;
    throw new RefusalError(
      422,
      'bad-picture',
      `"${side.text}" is not a PNG, JPEG or WebP of up to ${limit}.`,
    );
  }

  /** One picture at a time, and only until the deck is too large, so that no upload takes every core. */
  async function keptRow(sent: DeckUpload['symbols']): Promise<DeckRow> {
    const kept: RoomDeck['symbols'] = [];
    // Each symbol is followed by a comma or the closing bracket.
    let bytes = 1;
    for (const [first, second] of sent) {
      const front = await keptSide(first);
      kept.push(second ? [front, await keptSide(second)] : [front]);
      bytes += Buffer.byteLength(JSON.stringify(kept.at(-1))) + 1;
      if (bytes > limits.deckMb * MB) {
        throw new RefusalError(
          413,
          'too-large',
          `The deck is over a room's limit of ${limits.deckMb} MB.`,
        );
      }
    }
    return deckRow(kept);
  }

  async function put(host: Membership, upload: DeckUpload): Promise<string> {
    const { code } = host;
    const row = await keptRow(upload.symbols);
    const settings = { ...upload, symbols: { set: row.name, count: upload.symbols.length } };
    const request = readRoomRequest({ version: ROOM_VERSION, type: 'configure', settings });
    if (!('settings' in request))
      throw new RefusalError(400, 'invalid', 'The settings are out of range.');
    const fits = async (): Promise<boolean> =>
      (await decks.bytesBesides(code)) + row.bytes <= limits.allDecksMb * MB;

    const outcome = await orUnavailable(
      enqueue(code, async () => {
        await decks.sweep();
        // The row is counted before the check, so that two servers cannot both take the last space.
        await decks.add(code, row);
        const reply = (await fits()) ? await configure(host, request.settings) : null;
        const stored = await rooms.read(code);
        await decks.keepOnly(code, 'refusal' in stored ? '' : setOf(stored.state));
        return reply;
      }),
    );
    if (!outcome) throw new RefusalError(507, 'server-full', 'This server has no space for it.');
    if (outcome.refusal) throw new RefusalError(409, 'not-now', NOT_IN_LOBBY);
    return row.name;
  }

  async function get(code: string, token: string): Promise<RoomDeck> {
    const { room } = await findMember(code, token);
    const deck = await orUnavailable(decks.read(code, setOf(room)));
    if (!deck)
      throw new RefusalError(404, 'no-deck', 'That room plays no deck that was sent to it.');
    return deck;
  }

  return { findHost, put, get };
}
