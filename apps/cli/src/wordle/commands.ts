import type { GameLanguage } from '@sprout-arcade/play/wordle';
import type { Command } from 'commander';
import { withImportFlags, type ImportFlags } from '../backup/flags.js';
import { addSendCommand } from '../grade/commands.js';
import { playWhenBare } from '../start-playing.js';
import { withExamples } from '../usage.js';
import { addCoachCommands } from './coach/commands.js';
import { addModeFlags, languageFlag, siteAddress } from './flags.js';
import { addSimulateCommand } from './simulate/flags.js';
import { addSolveCommand } from './solve/flags.js';

/** Adds `arcade wordle`. */
export function addWordleCommands(program: Command): void {
  const wordle = program.command('wordle').description('play Sproutle: find the hidden word');
  addModeFlags(wordle);
  addCoachCommands(wordle);
  addSolveCommand(wordle);
  addSimulateCommand(wordle);
  addSendCommand(wordle);

  const challenge = wordle
    .command('challenge')
    .description('make a link that carries a word without showing it')
    .argument('<word>', 'a word of 4 to 8 letters')
    .addOption(languageFlag('the language of the word; en by default'))
    .option('--site <address>', 'where the web app is served', siteAddress)
    .action(async (word: string, { site }: { site?: string }) => {
      const { printChallenge } = await import('./challenge.js');
      // Commander hands --language to the parent, which has a flag of that name.
      const { language = 'en' } = wordle.opts<{ language?: GameLanguage }>();
      await printChallenge(word, language, site);
    });
  withExamples(challenge, ['arcade wordle challenge garden --site http://192.168.1.20:4000']);

  const exportFile = wordle
    .command('export')
    .description('copy your statistics to a file, which the browser game can import')
    .argument('[file]', 'where to write them; - is standard output', '-')
    .action(async (file: string) => {
      const { exportStatistics } = await import('./transfer.js');
      await exportStatistics(file);
    });
  withExamples(exportFile, ['arcade wordle export statistics.json']);

  const importFile = wordle
    .command('import')
    .description('merge exported statistics, or a backup, with yours; each game counts once')
    .argument('<file>', 'the statistics; - is standard input')
    .action(async (file: string, flags: ImportFlags) => {
      const { importStatistics } = await import('./transfer.js');
      await importStatistics(file, flags);
    });
  withExamples(withImportFlags(importFile), ['arcade wordle import statistics.json']);

  withExamples(wordle, [
    'arcade wordle',
    'arcade wordle --mode quad',
    'arcade wordle --length 7 --language fr',
  ]);
  playWhenBare(wordle, 'wordle', 'arcade wordle solve --help');
}
