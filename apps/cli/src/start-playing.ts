import type { GameId } from '@sprout-arcade/play';
import type { Command } from 'commander';
import { InputError } from './failure.js';

/** Starts a game, or the menu. Without a terminal it names `instead`, a command that needs none. */
export async function playInTerminal(
  game: GameId | null,
  options: Readonly<Record<string, unknown>>,
  instead: string,
): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY || process.env.TERM === 'dumb') {
    throw new InputError(
      `playing needs a terminal, and there is none here. Run "${instead}" instead.`,
    );
  }
  const { play } = await import('./play.js');
  await play(game, options);
}

/** Commander's own report of a mistyped command, with its suggestion. Its types leave this out. */
interface ReportsUnknownCommand {
  readonly unknownCommand: () => never;
}

/**
 * Makes a command start a game, or the menu, when no subcommand follows it. Without a terminal it
 * names `instead`, a command that needs none.
 */
export function playWhenBare(command: Command, game: GameId | null, instead: string): Command {
  return command
    .helpCommand(command.commands.length > 0)
    .allowExcessArguments(command.commands.length > 0)
    .action(async () => {
      if (command.args.length > 0) (command as unknown as ReportsUnknownCommand).unknownCommand();
      await playInTerminal(game, command.opts(), instead);
    });
}
