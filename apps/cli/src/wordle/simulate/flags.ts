import type { Command } from 'commander';
import { withTournamentFlags } from '../../tournament/flags.js';
import { wholeNumber, withExamples } from '../../usage.js';
import { withListFlags } from '../../user-file-flags.js';
import { MAX_SECONDS, withWordListFlags } from '../solve/flags.js';

/** Adds `arcade wordle simulate`. */
export function addSimulateCommand(wordle: Command): void {
  const simulate = wordle
    .command('simulate')
    .description('play strategies against every answer, and rank them');
  withTournamentFlags(simulate, {
    agent: ['--agent <name>', 'helper or solver'],
    rivals: 'the solver and the helper',
    seconds: 10,
  });
  withWordListFlags(simulate)
    .option('--length <letters>', 'the length of the words', wholeNumber(4, 8))
    .option('--hard', 'every guess must use the clues so far')
    .option(
      '--proof-limit <seconds>',
      'how long the solver may search before it plays the best found',
      wholeNumber(0, MAX_SECONDS),
      20,
    )
    .option('--seed <s>', 'shuffles the order of the games', wholeNumber(0, 2 ** 32 - 1), 1)
    .option('--json', 'print JSON, with every guess')
    .action(async () => {
      const { runSimulate } = await import('./simulate.js');
      // Commander hands --length and --language to the parent, which has flags of those names.
      await runSimulate(simulate.optsWithGlobals());
    });
  withExamples(withListFlags(simulate), [
    'arcade wordle simulate --run "python3 strategy.py"',
    'arcade wordle simulate --agent helper --agent solver --answers words.txt --csv ranking.csv',
  ]);
}
