import type { Command } from 'commander';
import { withExamples } from '../usage.js';
import { withImportFlags, type ImportFlags } from './flags.js';

/** Adds `arcade export` and `arcade import`. */
export function addBackupCommands(program: Command): void {
  const exporting = program
    .command('export')
    .description('write all your saves, scores and settings to one file')
    .argument('[file]', 'where to write it; - is standard output', '-')
    .action(async (file: string) => {
      const { exportBackup } = await import('./transfer.js');
      await exportBackup(file);
    });
  withExamples(exporting, ['arcade export my-arcade.json']);

  const importing = program
    .command('import')
    .description('merge such a file into what is here, or a file of Sproutle statistics')
    .argument('<file>', 'the file; - is standard input')
    .action(async (file: string, flags: ImportFlags) => {
      const { importBackup } = await import('./transfer.js');
      await importBackup(file, flags);
    });
  withExamples(withImportFlags(importing), [
    'arcade import my-arcade.json',
    'arcade import my-arcade.json --replace',
  ]);
}
