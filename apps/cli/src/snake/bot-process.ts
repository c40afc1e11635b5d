// The process in which a student's bot plays one game. `bot.ts` starts it and reads its report.
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { Worker } from 'node:worker_threads';
import { Direction, simulate, type View } from '@sprout-arcade/snake-core';
import { report, type BotGame, type Fault } from './bot-report.js';
import type { WatchdogData } from './bot-watchdog.js';

const DIRECTIONS: readonly unknown[] = Object.values(Direction);
const SHAPE = '({ cols, rows }) => (view) => direction';
const OTHERS = 'For a program that reads and prints lines, use --run';
const LONGEST_QUOTE = 200;

const { file, board, seed, seconds } = JSON.parse(process.argv[2] ?? '') as BotGame;
const { href } = pathToFileURL(realpathSync(file));

function lose(ending: Fault['ending'], reason: string): never {
  try {
    report({ ending, reason });
  } catch {
    // The command has ended over another game, so nobody is listening.
  }
  process.exit();
}

function quote(value: unknown): string {
  const text =
    value instanceof Error ? String(value) : inspect(value, { breakLength: Infinity, depth: 1 });
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function loseByThrowing(error: unknown): never {
  const stack = error instanceof Error ? (error.stack ?? '') : '';
  const line = /^:(\d+)/.exec(stack.split(href)[1] ?? '')?.[1];
  lose('threw', `threw ${quote(error)}${line ? ` (${basename(file)}, line ${line})` : ''}`);
}

async function load(): Promise<(view: View) => unknown> {
  const { default: create } = (await import(href).catch((error: unknown) => {
    const isUnknown = (error as { code?: unknown } | null)?.code === 'ERR_UNKNOWN_FILE_EXTENSION';
    if (isUnknown) lose('not-a-bot', `cannot be loaded by this Node. Compile it first. ${OTHERS}`);
    if (!(error instanceof SyntaxError)) throw error;
    lose(
      'not-a-bot',
      `cannot be loaded: ${quote(error)}. Run it with node to see where. ${OTHERS}`,
    );
  })) as { default?: unknown };
  if (typeof create !== 'function')
    lose('not-a-bot', `must have a default export, ${SHAPE}. ${OTHERS}`);
  const bot = (create as (size: unknown) => unknown)({ ...board });
  if (typeof bot !== 'function')
    lose('bad-move', `returned ${quote(bot)} for a board: export ${SHAPE}`);
  return bot as (view: View) => unknown;
}

/**
 * Stops a bot from changing the game through its view, which shares objects with it. Only the head
 * is new: every other segment was frozen when it was the head.
 */
function freeze(view: View): View {
  for (const part of [view.body, view.body[0], view.apple]) Object.freeze(part);
  return Object.freeze(view);
}

const moveCount = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
const workerData: WatchdogData = { moveCount, seconds, parent: process.ppid };
new Worker(new URL('bot-watchdog.js', import.meta.url), { workerData });
process.on('uncaughtException', loseByThrowing);

const bot = await load();
simulate(
  (view) => {
    const move = bot(freeze(view));
    if (!DIRECTIONS.includes(move)) lose('bad-move', `returned ${quote(move)}, not 0, 1, 2 or 3`);
    report(move as Direction);
    Atomics.add(moveCount, 0, 1);
    return move as Direction;
  },
  { seed, board },
);
process.exit();
