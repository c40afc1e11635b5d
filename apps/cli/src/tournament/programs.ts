import { statSync } from 'node:fs';
import type { Program } from '@sprout-arcade/grader';
import { InputError } from '../failure.js';
import { writeLog } from '../output.js';
import { note } from '../user-file.js';
import type { TournamentFlags } from './flags.js';

/** A command from `--run`. What it writes to standard error goes to ours. */
export function programOf(command: string, { timeLimit }: TournamentFlags): Program {
  return { command, seconds: timeLimit, onErrorOutput: writeLog };
}

/** Whether a path names a file. A word of a command may be no valid path at all. */
export function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The files that the entrants name, which no result may replace. */
export function filesOf({ entries = [] }: TournamentFlags): string[] {
  return entries.flatMap(({ name }) => [name, ...name.split(/[\s"']+/)]).filter(isFile);
}

/**
 * Makes what is called when an entrant turns out to be no bot at all. A lone one is refused. One of
 * several is named once, and loses its games, so that it does not cost the others theirs.
 */
export function watchForNonStarters({ entries = [] }: TournamentFlags): (why: string) => void {
  const told = new Set<string>();
  return (why) => {
    if (entries.length <= 1) throw new InputError(`${why}.`);
    if (!told.has(why)) note(`${why}. It loses its games.`);
    told.add(why);
  };
}
