import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { WordLists } from '@sprout-arcade/wordle-core';
import { ProgramFault } from '../program/fault.js';
import { flooded, startGroup, type Program } from '../program/process-group.js';
import { writeWordFiles } from '../program/word-files.js';
import { serverAt, type Post } from './server.js';

const HOST = '127.0.0.1';
const POLL_MS = 50;

/** A server may log each of the grader's few thousand requests at length. */
const MOST_LOGGED = 20_000_000;

/** How long a server that has dropped a request is given to exit, so that its status can be reported. */
const EXIT_GRACE_MS = 100;

async function freePort(): Promise<number> {
  const listener = createServer().listen(0, HOST);
  await once(listener, 'listening');
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), 'close');
  return port;
}

async function isListening(port: number): Promise<boolean> {
  const socket = connect(port, HOST);
  try {
    await once(socket, 'connect');
    return true;
  } catch {
    return false;
  } finally {
    socket.destroy();
  }
}

/**
 * Starts a server for as long as `use` takes. Its environment has a free `PORT`, and files of words
 * in `ARCADE_ANSWERS` and `ARCADE_GUESSES`. Once it has ended, or if it never listens, every request
 * fails with the reason.
 */
export async function withServer<Result>(
  program: Program,
  lists: WordLists,
  use: (post: Post) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const files = writeWordFiles(lists);
  const group = startGroup({ ...program, env: { PORT: String(port), ...files.env } });

  const state: { fault?: ProgramFault } = {};
  let logged = 0;
  group.output.on('data', (text: string) => {
    logged += text.length;
    if (logged <= MOST_LOGGED) return;
    state.fault ??= flooded(group, MOST_LOGGED);
    group.kill();
    group.output.destroy();
  });
  void group.ended.then(
    (exit) => (state.fault ??= exit ?? group.fault('exited', 'exited with status 0')),
  );

  try {
    const deadline = Date.now() + program.seconds * 1000;
    while (!state.fault && !(await isListening(port))) {
      if (Date.now() < deadline) await sleep(POLL_MS);
      else
        state.fault = group.fault('hung', `was not listening on $PORT after ${program.seconds} s`);
    }
    const post = serverAt(`http://${HOST}:${port}`, program.seconds);
    return await use(async (route, body) => {
      if (state.fault) throw state.fault;
      return post(route, body).catch(async (error: unknown) => {
        if (!(error instanceof ProgramFault)) throw error;
        await Promise.race([group.ended, sleep(EXIT_GRACE_MS)]);
        throw state.fault ?? group.fault(error.ending, error.message);
      });
    });
  } finally {
    group.kill();
    await group.ended;
    files.remove();
  }
}
