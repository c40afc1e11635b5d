import { Option, type Command } from 'commander';

/** What an import may replace. */
export interface ImportFlags {
  readonly replace?: boolean;
  /** A kind of item, as an import names it when it meets two and can keep one. */
  readonly prefer?: string;
  readonly yes?: boolean;
}

/** Adds the flags of `ImportFlags` to a command. */
export function withImportFlags(command: Command): Command {
  const prefer = new Option(
    '--prefer <kind>',
    "take the file's deck, settings or other kind of item, where only one can be kept",
  );
  return command
    .option('--replace', 'replace all that is here, instead of merging')
    .addOption(prefer.conflicts('replace'))
    .option('--yes', 'go ahead; without it, those two only say what would be lost');
}
