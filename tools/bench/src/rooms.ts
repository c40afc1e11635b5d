import { fileURLToPath } from 'node:url';
import { percentile } from './percentile.js';
import {
  runRounds,
  playOverTwoServers,
  playRooms,
  playThroughAKill,
  SEATS,
  type RoomLoad,
} from './rooms-load.js';
import { openSocket } from './rooms-player.js';
import { SERVE, withServer } from './server-process.js';
import { formatTable } from './table.js';

const LOAD: RoomLoad = { rooms: 100, rounds: 30, roundMs: 1000 };
const BARE = [fileURLToPath(new URL('rooms-bare.js', import.meta.url))];

/** The same traffic as a game's: four messages are acknowledged, and one view goes to the room. */
async function echoRooms(url: string, view: unknown): Promise<number[]> {
  const rooms = Array.from({ length: LOAD.rooms }, () =>
    Array.from({ length: SEATS }, () => openSocket(url)),
  );
  const delaysMs: number[] = [];
  try {
    await Promise.all(
      rooms.flatMap((seats, room) => seats.map((one) => one.emitWithAck('join', `${room}`))),
    );
    await Promise.all(
      rooms.map((seats, room) =>
        runRounds(LOAD, room, async () => {
          const seen = seats.map((one) => new Promise((resolve) => one.once('view', resolve)));
          const sentAt = performance.now();
          const timed = Promise.all(seen).then(() => delaysMs.push(performance.now() - sentAt));
          const sent = seats.map((one, seat) =>
            seat ? one.emitWithAck('echo', null, null) : one.emitWithAck('echo', `${room}`, view),
          );
          await Promise.all([timed, ...sent]);
        }),
      ),
    );
    return delaysMs;
  } finally {
    for (const socket of rooms.flat()) socket.close();
  }
}

function percentiles(delaysMs: readonly number[]): number[] {
  return [0.5, 0.99, 1].map((share) => percentile(delaysMs, share));
}

/** Times claims in the built `arcade serve`'s rooms, beside a Socket.IO server that only echoes. */
export async function run(): Promise<void> {
  const databaseUrl = process.env.DATABASE_URL;
  const sqlite = await withServer(SERVE, '', ({ url }) => playRooms(LOAD, [url]));
  const echoes = await withServer(BARE, '', ({ url }) => echoRooms(url, sqlite.sample));
  const rows = [
    ['bare Socket.IO echo', ...percentiles(echoes), 0],
    ['SQLite', ...percentiles(sqlite.delaysMs), sqlite.rejoins],
  ];
  if (databaseUrl) {
    const steady = await playOverTwoServers(LOAD, databaseUrl);
    rows.push(['PostgreSQL, 2 servers', ...percentiles(steady.delaysMs), steady.rejoins]);
    const { delaysMs, rejoins } = await playThroughAKill(LOAD, databaseUrl);
    rows.push(['PostgreSQL, 1 of 2 servers killed', ...percentiles(delaysMs), rejoins]);
  }
  console.log(
    `${LOAD.rooms} rooms of ${SEATS}, where all claim one card a second, for ${LOAD.rounds} cards.` +
      ' None was lost or given twice.',
  );
  console.log(
    formatTable(['claim to all updated', 'p50 ms', 'p99 ms', 'worst ms', 'reseated'], rows),
  );
  if (!databaseUrl) console.log('Set DATABASE_URL to play over two servers too.');
}
