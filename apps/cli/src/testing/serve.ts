import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import type { DatabaseLocation } from '@sprout-arcade/server';
import { clientOf } from '@sprout-arcade/server/testing';
import { onTestFinished } from 'vitest';
import { ARCADE, scratchFolder } from './run.js';

interface ServeOptions {
  /** A new SQLite file by default. */
  database?: DatabaseLocation;
  env?: NodeJS.ProcessEnv;
}

/** Starts the built `arcade serve` on a free port. It is killed when the test ends. */
export async function serveArcade(args: string[] = [], { database, env }: ServeOptions = {}) {
  const child = spawn(process.execPath, [ARCADE, 'serve', '--port', '0', ...args], {
    env: {
      ...process.env,
      ARCADE_HOME: database && 'file' in database ? dirname(database.file) : scratchFolder(),
      DATABASE_URL: database && 'url' in database ? database.url : '',
      ARCADE_RATE_LIMIT: '0',
      ARCADE_LOG_LEVEL: 'info',
      ...env,
    },
  });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await closed;
  });
  let stderr = '';
  child.stderr.setEncoding('utf8').on('data', (text: string) => (stderr += text));

  const stdout = String(await Promise.race([once(child.stdout, 'data'), closed]));
  const url = /http:\/\/[\d.:]+/.exec(stdout)?.[0];
  if (!url) throw new Error(`The server did not start: ${stderr}`);
  const teacherKey = /#key=([\w-]+)/.exec(stdout)?.[1] ?? '';
  return { ...clientOf(url), teacherKey, child, closed, stdout, stderr: () => stderr };
}
