import { writeSync } from 'node:fs';
import type { Board } from '@sprout-arcade/snake-core';

/** The one game that a bot's process is started for. */
export interface BotGame {
  readonly file: string;
  readonly board: Board;
  readonly seed: number;
  /** For loading the file, and then for each move. */
  readonly seconds: number;
}

/** Why a bot stopped before its game was over. */
export interface Fault {
  readonly ending: 'threw' | 'hung' | 'exited' | 'out-of-memory' | 'bad-move' | 'not-a-bot';
  /** Follows the bot's name: "returned 7, which is…". */
  readonly reason: string;
}

/** The most memory that a bot's process may hold. */
export const MAX_MEGABYTES = 512;

/** The fault of a bot that holds more. */
export const OUT_OF_MEMORY: Fault = {
  ending: 'out-of-memory',
  reason: `used more than ${MAX_MEGABYTES} MB of memory`,
};

/** The fault of a bot that ran out of time after some moves. */
export function hung(seconds: number, moves: number): Fault {
  const task = moves === 0 ? 'to load and make its first move' : 'over one move';
  return { ending: 'hung', reason: `took more than ${seconds} s ${task}` };
}

/**
 * A bot's process reports on a pipe of its own, which printing cannot spoil: one digit for each
 * move, and then any fault as a line of JSON. Nothing is buffered, so a crash loses no move.
 */
export const REPORT_PIPE = 3;

/** Reports a move, or a fault, from any thread of the bot's process. */
export function report(news: number | Fault): void {
  writeSync(REPORT_PIPE, typeof news === 'number' ? String(news) : `${JSON.stringify(news)}\n`);
}

/** All that a bot's process reported, as far as its first fault. */
export function readReport(text: string): { moves: string; fault: Fault | null } {
  const [, moves = '', fault] = /^([0-3]*)(\{[^\n]*\n)?/.exec(text) ?? [];
  return { moves, fault: fault ? (JSON.parse(fault) as Fault) : null };
}
