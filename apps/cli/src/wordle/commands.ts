import type { Command } from 'commander';
import { playWhenBare, withExamples } from '../usage.js';

/** Adds `arcade wordle`. */
export function addWordleCommands(program: Command): void {
  const wordle = program.command('wordle').description('play Sproutle: find the hidden word');
  withExamples(wordle, ['arcade wordle']);
  playWhenBare(wordle, 'wordle', 'arcade --help');
}
