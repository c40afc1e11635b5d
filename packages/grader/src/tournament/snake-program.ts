import type { Board } from '@sprout-arcade/snake-core';
import { startDialogue } from '../program/dialogue.js';
import type { Program } from '../program/process-group.js';
import { playBotGame, type BotGame } from '../snake/bot-game.js';
import { limitMemory } from './memory-limit.js';

/** A game by a program that had a process to itself. */
export interface SnakeProgramGame extends Omit<BotGame, 'ending'> {
  readonly ending: BotGame['ending'] | 'out-of-memory';
}

/** Starts a bot, referees one seeded game, and ends the bot. */
export async function playSnakeProgram(
  program: Program & { readonly megabytes: number },
  board: Board,
  seed: number,
): Promise<SnakeProgramGame> {
  const bot = startDialogue(program);
  const memory = { isOver: false };
  const unlimit = limitMemory(bot.group?.id, {
    megabytes: program.megabytes,
    onExcess() {
      memory.isOver = true;
      bot.group?.kill();
    },
  });
  try {
    const game = await playBotGame(bot, board, seed);
    return memory.isOver && game.fault ? { ...game, ending: 'out-of-memory' } : game;
  } finally {
    unlimit();
    await bot.end();
  }
}
