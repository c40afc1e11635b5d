import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { teacherPath } from '@sprout-arcade/protocol/lessons';
import { startServer, type DatabaseLocation, type RunningServer } from '@sprout-arcade/server';
import type { HostLimits } from '@sprout-arcade/server/limits';
import { exitWith, InputError, systemReason } from '../failure.js';
import { print, treatOutputAsLog, writeLog } from '../output.js';
import { addressesOf, type Addresses } from './addresses.js';
import { chooseDatabase, explainOpenFailure, nameOf } from './database.js';
import type { ServeFlags } from './flags.js';
import { guessNotice, sameWordNotice } from './guess-notice.js';
import { startupMessage } from './startup-message.js';
import { chooseWords } from './words.js';

/** The build copies the web app here. Run from source, there is none, and Vite serves the pages. */
const WEB_FOLDER = fileURLToPath(new URL('web', import.meta.url));

function explainStartFailure(
  error: unknown,
  { host, port }: ServeFlags,
  database: DatabaseLocation,
): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return explainOpenFailure(error, database);
  const flag = code === 'EADDRINUSE' || code === 'EACCES' ? '--port' : '--host';
  const reason = systemReason(error) ?? 'no such address';
  return new InputError(`cannot listen on ${host} port ${port}: ${reason}. Try another ${flag}.`);
}

/** The first signal lets the requests under way finish. A second ends the process at once. */
function stopOnSignal(stop: () => Promise<void>): void {
  const signals = ['SIGINT', 'SIGTERM'] as const;
  const onSignal = (): void => {
    for (const signal of signals) process.off(signal, onSignal);
    // Lines that wait for a reader who has stopped reading would keep the process alive.
    stop().then(() => process.exit(), exitWith);
  };
  for (const signal of signals) process.on(signal, onSignal);
}

/** Runs `arcade serve`. It returns once the server is listening. */
export async function serve(flags: ServeFlags, limits: Partial<HostLimits>): Promise<void> {
  treatOutputAsLog();
  if (flags.host === '') throw new InputError('--host is empty. Give an address, or leave it out.');
  const database = chooseDatabase();
  const words = await chooseWords(flags);
  // A laptop may join another network while it serves, so its addresses are looked up each time.
  const findAddresses = (): Addresses => addressesOf(server.address, networkInterfaces());
  const server: RunningServer = await startServer({
    host: flags.host,
    port: flags.port,
    database,
    wordle: { words },
    lessons: {
      teacherKey: flags.teacherKey,
      isOpenToAll: flags.openLessons,
      homeworkUrl: flags.homeworkUrl,
      networkUrl: () => findAddresses().networkUrls[0],
    },
    webFolder: existsSync(WEB_FOLDER) ? WEB_FOLDER : undefined,
    limits,
    allowsPictures: flags.roomPictures,
    trustedProxies: flags.trustProxy,
    // On a terminal, routine lines would push the address and its code off the screen.
    log: {
      level: flags.logLevel ?? (process.stderr.isTTY ? 'warn' : 'info'),
      stream: { write: writeLog },
    },
  }).catch((error: unknown) => {
    throw explainStartFailure(error, flags, database);
  });
  stopOnSignal(server.stop);

  const addresses = findAddresses();
  const { url, networkUrls } = addresses;
  const teacherPage = teacherPath(flags.openLessons ? undefined : server.teacherKey);
  await print(
    flags.json
      ? `${JSON.stringify({ url, networkUrls, teacherUrl: url + teacherPage })}\n`
      : startupMessage({
          ...addresses,
          teacherPage,
          answerCount: words.teacher?.answers.length,
          guessNotice: [...guessNotice(words), ...sameWordNotice(words)],
          store: nameOf(database),
          hasColour: process.stdout.isTTY && process.stdout.hasColors(256),
        }),
  );
}
