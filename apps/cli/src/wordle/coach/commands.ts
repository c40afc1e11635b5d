import type { Command } from 'commander';
import { wholeNumber, withExamples } from '../../usage.js';
import { languageFlag } from '../flags.js';

/** Adds `arcade wordle advise` and `review`, which are for games played elsewhere. */
export function addCoachCommands(wordle: Command): void {
  // Commander hands --length and --language to the parent, which has flags of those names.
  const advise = wordle
    .command('advise')
    .description('suggest a guess for a game played elsewhere, where any word may be hidden')
    .argument('[word=feedback...]', 'the guesses so far; G is correct, Y present and B absent')
    .option('--hard', 'every guess must use the clues so far')
    .option('--any-word', 'suggest the very best word, however obscure')
    .addOption(languageFlag('the language of the words; en by default'))
    .option('--length <letters>', 'the length of the words, if no clue shows it', wholeNumber(4, 8))
    .option('--json', 'print JSON')
    .action(async (clues: string[]) => {
      const { runAdvise } = await import('./advise.js');
      await runAdvise(clues, advise.optsWithGlobals());
    });
  withExamples(advise, ['arcade wordle advise crane=BYBBG', 'arcade wordle advise --hard --json']);

  const review = wordle
    .command('review')
    .description('judge the skill and luck of a game played elsewhere')
    .argument('<guess...>', 'the guesses, in order')
    .option('--answer <word>', 'the hidden word; the last guess by default')
    .option('--hard', 'the game was played in hard mode')
    .addOption(languageFlag('the language of the words; en by default'))
    .option('--json', 'print JSON')
    .action(async (guesses: string[]) => {
      const { runReview } = await import('./review.js');
      await runReview(guesses, review.optsWithGlobals());
    });
  withExamples(review, [
    'arcade wordle review crane moist dutch',
    'arcade wordle review crane moist hutch --answer dutch --json',
  ]);
}
