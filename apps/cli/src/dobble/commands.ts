import type { Command } from 'commander';
import { playWhenBare, withExamples } from '../usage.js';

/** Adds `arcade dobble` and its subcommands. */
export function addDobbleCommands(program: Command): void {
  const dobble = program.command('dobble').description('play One Match, or make and check decks');
  withExamples(dobble, ['arcade dobble']);
  playWhenBare(dobble, 'dobble', 'arcade dobble deck 8');
}
