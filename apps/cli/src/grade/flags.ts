import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from '../usage.js';
import { withListFlags } from '../user-file-flags.js';
import { siteAddress } from '../wordle/flags.js';
import type { WordFileFlags } from '../wordle/word-file.js';

/** How to run a student's program. */
interface ProgramFlags {
  readonly run?: string;
  readonly build?: string;
  /** In seconds. */
  readonly timeLimit: number;
}

/** The flags that every `arcade grade` command has. */
export interface GradeFlags extends ProgramFlags {
  readonly seed: string;
  readonly json?: boolean;
  readonly gradescope?: string;
  readonly submissions?: string;
  readonly out?: string;
}

/** How to reach a Sproutle server, and its words. */
export interface ServerFlags extends ProgramFlags, WordFileFlags {
  readonly url?: string;
  readonly answers?: string;
  readonly guesses?: string;
}

const MAX_SECONDS = 3600;

/** A flag that takes text, which must not be blank or be given twice. */
function textOption(flags: string, help: string): Option {
  return new Option(flags, help).argParser((text, earlier?: string) => {
    if (earlier !== undefined) throw new InvalidArgumentError('Give it once.');
    if (text.trim() === '') throw new InvalidArgumentError('It is blank.');
    return text;
  });
}

/** The flag for the program's command. */
export const runOption = (help: string): Option => textOption('--run <command>', help);

function withProgramFlags(command: Command): Command {
  return command
    .addOption(textOption('--build <command>', 'a shell command to run once first, such as make'))
    .option(
      '--time-limit <seconds>',
      'the longest that one run or one reply may take',
      wholeNumber(1, MAX_SECONDS),
      10,
    );
}

/** Adds the flags of `GradeFlags`, but for `--run`. */
export function withGradeFlags(command: Command): Command {
  const submissions = textOption(
    '--submissions <folder>',
    'grade each folder in this one, and run the commands there',
  );
  return withProgramFlags(command)
    .option('--seed <text>', 'chooses the inputs, and is never shown', '1')
    .option('--json', 'print the marks as JSON')
    .addOption(textOption('--gradescope <file>', 'also write Gradescope’s results.json'))
    .addOption(submissions.conflicts(['gradescope', 'url']))
    .addOption(
      textOption(
        '--out <folder>',
        'where --submissions writes or replaces marks.csv and the reports; grades by default',
      ),
    )
    .addHelpText('after', '\nThis is no sandbox: the program can do whatever you can.');
}

/** Adds the flags that say where a server is, and which words it has. */
export function withServerFlags(command: Command): Command {
  const url = new Option('--url <address>', 'a server that is running').argParser(siteAddress);
  return command
    .addOption(url.conflicts(['run', 'build']))
    .addOption(runOption('or start one, with PORT, ARCADE_ANSWERS and ARCADE_GUESSES set'))
    .option('--answers <file>', 'the words that it may hide; with --run, Sproutle’s own by default')
    .option('--guesses <file>', 'the further words that it accepts')
    .option('--skip-invalid', 'leave out answers that are not words of the first one’s length');
}

/** Adds the flags of `ServerFlags`, for a command that does not grade. */
export function withSendFlags(command: Command): Command {
  return withListFlags(withProgramFlags(withServerFlags(command)));
}

/** Adds the flags that say which characters a world is drawn with. They parse to a `Legend`. */
export function withLegendFlags(command: Command): Command {
  return command
    .option('--wall <characters>', 'what stands for a wall', '#')
    .option('--unused <characters>', 'what stands for unused space', ' ')
    .option('--avatar <characters>', 'what stands for the avatar', '@')
    .option('--outdoor <characters>', 'ground that is outdoors, if its shape does not show it', '');
}
