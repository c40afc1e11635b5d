import { Option, type Command } from 'commander';
import { addWorldCheck } from '../grade/commands.js';
import { playInTerminal, playWhenBare } from '../start-playing.js';
import { withExamples } from '../usage.js';
import type { RunFlags } from './run.js';

/** Adds `arcade byow` and its subcommands. */
export function addByowCommands(program: Command): void {
  const byow = program.command('byow').description('play Build Your Own World, or script it');

  const run = byow
    .command('run')
    .description('type keys at the game’s menu, and print the world as text')
    .argument('<keys>', 'N, a seed and S, or L to load; then moves; and :Q to save')
    .addOption(
      new Option('--mode <mode>', 'the rules to play by; each mode has its own save')
        .choices(['classic', 'expedition'])
        .default('classic'),
    )
    .option('--json', 'print the rows as JSON')
    .action(async (keys: string, options: RunFlags) => {
      const { runKeys } = await import('./run.js');
      runKeys(keys, options);
    });
  withExamples(run, [
    'arcade byow run N42SDDW:Q',
    'arcade byow run LSS',
    'arcade byow run N42SKXX1T --mode expedition',
  ]);

  addWorldCheck(byow);

  const replay = byow
    .command('replay')
    .description('watch a shared expedition, and play on from it if it has not ended')
    .argument('<run>', 'its file, or its link')
    .action(async (source: string) => {
      const { readRun } = await import('./verify.js');
      await playInTerminal('byow', { replay: await readRun(source) }, 'arcade byow verify');
    });
  withExamples(replay, ['arcade byow replay expedition-42-1800.txt']);

  const verify = byow
    .command('verify')
    .description('work out a shared expedition’s score from its seed and moves')
    .argument('<run>', 'its file, or its link; - is standard input')
    .option('--json', 'print JSON')
    .action(async (source: string, flags: { json?: boolean }) => {
      const { verifyRun } = await import('./verify.js');
      await verifyRun(source, flags);
    });
  withExamples(verify, ['arcade byow verify expedition-42-1800.txt']);

  const exportSave = byow
    .command('export')
    .description('copy Classic’s save to a file, which the browser game can import')
    .argument('[file]', 'where to write it; - is standard output', '-')
    .action(async (file: string) => {
      const { exportSave } = await import('./transfer.js');
      await exportSave(file);
    });
  withExamples(exportSave, ['arcade byow export my-world.txt']);

  const importSave = byow
    .command('import')
    .description('make an exported save the one that L loads')
    .argument('<file>', 'the save; - is standard input')
    .action(async (file: string) => {
      const { importSave } = await import('./transfer.js');
      await importSave(file);
    });
  withExamples(importSave, ['arcade byow import my-world.txt']);

  withExamples(byow, ['arcade byow', 'arcade byow run N42S']);
  playWhenBare(byow, 'byow', 'arcade byow run N42S');
}
