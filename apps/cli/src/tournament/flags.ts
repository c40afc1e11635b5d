import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from '../usage.js';

const MAX_JOBS = 256;
const MAX_SECONDS = 3600;

/** One `--agent` or `--run`. */
export interface Entry {
  readonly flag: 'agent' | 'run';
  readonly name: string;
}

/** The flags that every `simulate` command has. */
export interface TournamentFlags {
  /** In the order typed. */
  readonly entries?: readonly Entry[];
  readonly alone?: boolean;
  readonly jobs?: number;
  /** In seconds. */
  readonly timeLimit: number;
  readonly csv?: string;
  readonly json?: boolean;
}

interface Wording {
  /** The flag `--agent` with its argument, and its help. */
  readonly agent: readonly [string, string];
  /** Who plays beside a lone bot. */
  readonly rivals: string;
  readonly seconds: number;
}

/** Adds the flags that name the entrants, and say how they play and are reported. */
export function withTournamentFlags(
  command: Command,
  { agent, rivals, seconds }: Wording,
): Command {
  // Both flags add to one list, since the first entrant is the one whose games are printed.
  const enter = (flag: Entry['flag']) => (name: string) => {
    if (name.trim() === '') throw new InvalidArgumentError('It is empty.');
    const { entries = [] } = command.opts<TournamentFlags>();
    command.setOptionValue('entries', [...entries, { flag, name }]);
    return name;
  };
  return command
    .option(agent[0], `${agent[1]}; repeat it for several`, enter('agent'))
    .option('--run <command>', 'your own bot, in any language; repeat it for several', enter('run'))
    .option('--alone', `do not rank a lone bot beside ${rivals}`)
    .option(
      '--time-limit <seconds>',
      'the longest that a bot may take over a reply',
      wholeNumber(1, MAX_SECONDS),
      seconds,
    )
    .option('--jobs <n>', 'how many play at once; one a core by default', wholeNumber(1, MAX_JOBS))
    .addOption(new Option('--csv <file>', 'save the ranking; - prints it and nothing else'));
}
