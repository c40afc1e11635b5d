import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import Libsql from 'libsql';
import { onTestFinished } from 'vitest';
import type { DatabaseLocation } from '../database/open.js';
import { emptyPostgres, emptySqlite, POSTGRES_URL } from './stores.js';

interface Outage {
  database: DatabaseLocation;
  begin: () => void;
  end: () => void;
}

/** Another program holds the file's write lock. */
async function lockedFile(): Promise<Outage> {
  const database = await emptySqlite();
  const other = new Libsql(database.file);
  onTestFinished(() => void other.close());
  return {
    database: { ...database, lockMs: 0 },
    begin: () => other.exec('begin immediate'),
    end: () => other.exec('commit'),
  };
}

/** PostgreSQL behind a TCP proxy. A connection that `fail` has been given never works again. */
async function proxied(fail: (socket: Socket) => void): Promise<Outage> {
  const url = new URL((await emptyPostgres()).url);
  const target = { host: url.hostname, port: Number(url.port || 5432) };
  const sockets = new Set<Socket>();
  let isDown = false;
  const proxy = createServer((near) => {
    const far = connect(target);
    near.pipe(far).pipe(near);
    for (const socket of [near, far]) {
      sockets.add(socket.on('error', () => socket.destroy()));
      if (isDown) fail(socket);
    }
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return {
    database: { url: url.href },
    begin() {
      isDown = true;
      sockets.forEach(fail);
    },
    end: () => (isDown = false),
  };
}

const POSTGRES_OUTAGES = [
  { name: 'PostgreSQL hangs up', prepare: () => proxied((socket) => socket.destroy()) },
  { name: 'PostgreSQL falls silent', prepare: () => proxied((socket) => socket.unpipe()) },
];

/** Each way in which a database that is at hand can fail. */
export const OUTAGES = [
  { name: 'the SQLite file is locked', prepare: lockedFile },
  ...(POSTGRES_URL ? POSTGRES_OUTAGES : []),
];
