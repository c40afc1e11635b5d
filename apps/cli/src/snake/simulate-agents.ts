import { realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { shellWord } from '@sprout-arcade/grader';
import {
  AUTOPILOT_NAMES,
  createAutopilot,
  createGame,
  seededApples,
  type AutopilotName,
  type Board,
  type Simulation,
} from '@sprout-arcade/snake-core';
import { InputError } from '../failure.js';
import type { Entry, TournamentFlags } from '../tournament/flags.js';
import { isFile, programOf, watchForNonStarters } from '../tournament/programs.js';
import { note } from '../user-file.js';
import type { AutopilotGame } from './autopilot-game.js';
import { playProgram } from './bot-program.js';
import { playBot, type PlayedGame } from './bot.js';

/** An autopilot or a bot, ready to play on one size of board. */
export interface Agent {
  readonly name: string;
  /** Whether it was only added for a lone bot to be ranked beside. */
  readonly isRival?: boolean;
  readonly play: (
    seed: number,
    playAutopilot: (game: AutopilotGame) => Promise<Simulation>,
  ) => Promise<PlayedGame>;
}

/** The files that Node may import. One with no extension can be JavaScript too. */
const IMPORTABLE = /^(\.[cm]?[jt]s)?$/;

/** What runs a source file as it stands. */
const INTERPRETERS = new Map([
  ['.py', 'python3'],
  ['.java', 'java'],
  ['.rb', 'ruby'],
  ['.sh', 'sh'],
]);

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

function checkBotFile(path: string): void {
  if (!isFile(path)) {
    throw new InputError(
      `there is no autopilot "${path}", and no such file. Choose ${AUTOPILOT_NAMES.join(', ')} ` +
        'or the path of a JavaScript bot, or give a command to --run.',
    );
  }
  const extension = extname(realpathSync(path));
  if (IMPORTABLE.test(extension)) return;
  const interpreter = INTERPRETERS.get(extension);
  const example = interpreter ? shellWord(`${interpreter} ${shellWord(path)}`) : './my-bot';
  throw new InputError(
    `--agent takes a JavaScript module, which ${path} is not. ` +
      `For a bot in any other language, give the command that starts it, as in --run ${example}`,
  );
}

function autopilotOf({ flag, name }: Entry): AutopilotName | undefined {
  return AUTOPILOT_NAMES.find((known) => flag === 'agent' && known === name.toLowerCase());
}

/** The entrants, in the order typed. A lone bot is followed by the autopilots, as its rivals. */
export function agentsFor(flags: TournamentFlags, board: Board): Agent[] {
  const unplayable = refusal(() => createGame(board, seededApples(0)));
  if (unplayable) throw new InputError(unplayable);
  const noAutopilot = refusal(() => createAutopilot('cycle', board));
  const onNonStarter = watchForNonStarters(flags);

  function builtIn(name: AutopilotName): Agent {
    if (noAutopilot) throw new InputError(noAutopilot);
    return { name, play: (seed, playAutopilot) => playAutopilot({ name, board, seed }) };
  }

  function bot({ flag, name }: Entry): Agent {
    if (flag === 'agent') checkBotFile(name);
    async function play(seed: number): Promise<PlayedGame> {
      const game = await (flag === 'run'
        ? playProgram(programOf(name, flags), board, seed)
        : playBot({ file: name, board, seed, seconds: flags.timeLimit }));
      if (game.ending !== 'not-a-bot') return game;
      onNonStarter(`${name} ${game.reason ?? ''}`);
      return { ...game, ending: 'exited' };
    }
    return { name, play };
  }

  const { entries = [{ flag: 'agent', name: 'planner' }], alone } = flags;
  const agents = entries.map((entry) => {
    const name = autopilotOf(entry);
    return name ? builtIn(name) : bot(entry);
  });
  if (alone || entries.length > 1 || entries.some(autopilotOf)) return agents;
  if (noAutopilot) note(`${agents[0]?.name ?? ''} plays unranked, since ${noAutopilot}.`);
  const rivals = noAutopilot ? [] : AUTOPILOT_NAMES;
  return [...agents, ...rivals.map((name) => ({ ...builtIn(name), isRival: true }))];
}
