import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { simulate, type Direction, type Simulation } from '@sprout-arcade/snake-core';
import { readReport, REPORT_PIPE, type BotGame, type Fault } from './bot-report.js';

/** A game by a bot or by an autopilot. */
export interface PlayedGame extends Omit<Simulation, 'ending'> {
  readonly ending: Simulation['ending'] | Fault['ending'];
  /** Why it was lost, for people. */
  readonly reason?: string;
}

const PROGRAM = fileURLToPath(new URL('bot-process.js', import.meta.url));

/** Node takes a `.js` file for a module by its syntax, but would warn of that in every game. */
const NODE_FLAGS = ['--disable-warning=MODULE_TYPELESS_PACKAGE_JSON'];

/** Why the rules ended a game. */
export const REASONS = {
  'hit-wall': 'hit the hedge',
  'hit-body': 'hit its own body',
  starved: 'went on and on without eating',
};

/**
 * Lets a bot play one game in a process of its own, so that nothing it does can end the run or
 * carry over to the next game. Its moves are played again here, so the rules and score are ours.
 */
export async function playBot(game: BotGame): Promise<PlayedGame> {
  const child = spawn(process.execPath, [...NODE_FLAGS, PROGRAM, JSON.stringify(game)], {
    stdio: ['ignore', process.stderr, process.stderr, 'pipe'],
  });
  const [report] = await Promise.all([
    text(child.stdio[REPORT_PIPE] as Readable),
    once(child, 'exit'),
  ]);
  const { moves, fault } = readReport(report);

  let next = 0;
  const { seed, board } = game;
  const played = simulate(() => Number(moves[next++]) as Direction, {
    seed,
    board,
    maxSteps: moves.length,
  });
  if (played.ending === 'won') return played;
  if (played.ending !== 'stopped') return { ...played, reason: REASONS[played.ending] };
  const how = child.signalCode ?? `status ${String(child.exitCode)}`;
  return { ...played, ...(fault ?? { ending: 'exited', reason: `exited with ${how}` }) };
}
