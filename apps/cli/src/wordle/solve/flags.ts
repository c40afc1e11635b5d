import { InvalidArgumentError, type Command } from 'commander';
import { wholeNumber, withExamples } from '../../usage.js';
import { withListFlags } from '../../user-file-flags.js';
import { languageFlag } from '../flags.js';

/** A week, which a timer can still count in milliseconds. */
export const MAX_SECONDS = 604_800;

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) <= MAX_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Give a number of seconds up to ${MAX_SECONDS}, such as 2.5.`);
}

/** Adds the flags that choose the answers and the legal guesses. */
export function withWordListFlags(command: Command): Command {
  return command
    .option('--answers <file>', 'the words that may be hidden, in place of Sproutle’s')
    .option('--guesses <file>', 'further words that may be guessed')
    .addOption(languageFlag('the language of Sproutle’s words; en by default'))
    .option('--ignore-accents', 'count É as E, and Œ as OE')
    .option('--skip-invalid', 'go on without the lines that are not words, and name them');
}

/** Adds `arcade wordle solve`. */
export function addSolveCommand(wordle: Command): void {
  const solve = wordle
    .command('solve')
    .description('find the best next guess, and prove that none is better')
    .argument('[word=feedback...]', 'the guesses so far; G is correct, Y present and B absent');
  withWordListFlags(solve)
    .option('--length <letters>', 'the length of the words, if no clue shows it', wholeNumber(4, 8))
    .option('--first <word>', 'fix the next guess')
    .option('--hard', 'every guess must use the clues so far')
    .option('--time-limit <seconds>', 'then give the best found so far', seconds)
    .option('--tree <file>', 'write the whole strategy as JSON; - is standard output')
    .option('--prove', 'work the opener out, even if it is stored')
    .option('--json', 'print JSON')
    .action(async (clues: string[]) => {
      const { runSolve } = await import('./solve.js');
      // Commander hands --length and --language to the parent, which has flags of those names.
      await runSolve(clues, solve.optsWithGlobals());
    });
  withExamples(withListFlags(solve), [
    'arcade wordle solve crane=BYBBG',
    'arcade wordle solve --first slate --hard --tree slate.json',
    'arcade wordle solve --answers words.txt --time-limit 30',
  ]);
}
