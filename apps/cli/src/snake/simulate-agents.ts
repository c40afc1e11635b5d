import { statSync } from 'node:fs';
import {
  AUTOPILOT_NAMES,
  createAutopilot,
  createGame,
  seededApples,
  simulate,
  type AutopilotName,
  type Board,
} from '@sprout-arcade/snake-core';
import { InputError } from '../failure.js';
import { note } from '../user-file.js';
import { playBot, type PlayedGame } from './bot.js';

/** An autopilot or a bot, ready to play on one size of board. */
export interface Agent {
  readonly name: string;
  readonly play: (seed: number) => PlayedGame | Promise<PlayedGame>;
}

/** The agent asked for. A bot has the built-in autopilots as rivals, and they have none. */
export interface Entrants {
  readonly agent: Agent;
  readonly rivals: readonly Agent[];
}

/** The core's own words for why it refuses a board, if it does. */
function refusal(attempt: () => unknown): string | null {
  try {
    attempt();
    return null;
  } catch (error) {
    if (error instanceof RangeError) return error.message;
    throw error;
  }
}

function builtIn(name: AutopilotName, board: Board): Agent {
  return { name, play: (seed) => simulate(createAutopilot(name, board), { seed, board }) };
}

/** Reads `--agent`, which is an autopilot's name or else a file. `seconds` is for a bot's move. */
export function entrantsFor(wanted: string, board: Board, seconds: number): Entrants {
  const unplayable = refusal(() => createGame(board, seededApples(0)));
  if (unplayable) throw new InputError(unplayable);
  const noAutopilot = refusal(() => createAutopilot('cycle', board));

  const name = AUTOPILOT_NAMES.find((known) => known === wanted.toLowerCase());
  if (name && noAutopilot) throw new InputError(noAutopilot);
  if (name) return { agent: builtIn(name, board), rivals: [] };

  if (!statSync(wanted, { throwIfNoEntry: false })?.isFile()) {
    throw new InputError(
      `there is no autopilot "${wanted}", and no such file. ` +
        `Choose ${AUTOPILOT_NAMES.join(', ')} or the path of your own bot.`,
    );
  }
  if (noAutopilot) note(`${wanted} plays unranked, since ${noAutopilot}.`);
  return {
    agent: { name: wanted, play: (seed) => playBot({ file: wanted, board, seed, seconds }) },
    rivals: noAutopilot ? [] : AUTOPILOT_NAMES.map((rival) => builtIn(rival, board)),
  };
}
