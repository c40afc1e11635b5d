import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CannotOpenError, startServer, type DatabaseLocation } from '@sprout-arcade/server';
import type { HostLimits } from '@sprout-arcade/server/limits';
import { dataFolder } from '../data-folder.js';
import { exitWith, InputError, systemReason } from '../failure.js';
import { print, treatOutputAsLog, writeLog } from '../output.js';
import { addressesOf } from './addresses.js';
import type { ServeFlags } from './flags.js';
import { guessNotice } from './guess-notice.js';
import { startupMessage } from './startup-message.js';
import { chooseWords } from './words.js';

/** The build copies the web app here. Run from source, there is none, and Vite serves the pages. */
const WEB_FOLDER = fileURLToPath(new URL('web', import.meta.url));

function chooseDatabase(): DatabaseLocation {
  const url = process.env.DATABASE_URL ?? '';
  if (url === '') return { file: join(dataFolder(), 'server.sqlite') };
  if (/^postgres(ql)?:\/\//.test(url)) return { url };
  throw new InputError('DATABASE_URL must start with postgres://. Unset it to use a SQLite file.');
}

/** What to call the database in a message. It is never the URL, which may hold a password. */
function nameOf(database: DatabaseLocation): string {
  return 'file' in database ? database.file : 'the database at DATABASE_URL';
}

function explainStartFailure(
  error: unknown,
  { host, port }: ServeFlags,
  database: DatabaseLocation,
): unknown {
  if (error instanceof CannotOpenError) {
    return new InputError(`cannot open ${nameOf(database)}: ${error.message}.`);
  }
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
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
  const server = await startServer({
    host: flags.host,
    port: flags.port,
    database,
    wordle: { words },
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

  const addresses = addressesOf(server.address, networkInterfaces());
  await print(
    flags.json
      ? `${JSON.stringify({ url: addresses.url, networkUrls: addresses.networkUrls })}\n`
      : startupMessage({
          ...addresses,
          answerCount: words.teacher?.answers.length,
          guessNotice: guessNotice(words),
          store: nameOf(database),
          hasColour: process.stdout.isTTY && process.stdout.hasColors(256),
        }),
  );
}
