import type { Program } from '@sprout-arcade/grader';
import { playSnakeProgram } from '@sprout-arcade/grader/tournament';
import type { Board } from '@sprout-arcade/snake-core';
import { hung, MAX_MEGABYTES, OUT_OF_MEMORY } from './bot-report.js';
import { REASONS, type PlayedGame } from './bot.js';

/** Lets a bot in any language play one game, which ends in the same words as a JavaScript bot's. */
export async function playProgram(
  program: Program,
  board: Board,
  seed: number,
): Promise<PlayedGame> {
  const played = await playSnakeProgram({ ...program, megabytes: MAX_MEGABYTES }, board, seed);
  const { won, ending, steps, score, moves, apples, fault } = played;
  const ended = (how: Pick<PlayedGame, 'ending' | 'reason'>): PlayedGame => ({
    seed,
    won,
    steps,
    score,
    moves,
    apples,
    ...how,
  });

  switch (ending) {
    case 'hit-wall':
    case 'hit-body':
    case 'starved':
      return ended({ ending, reason: REASONS[ending] });
    case 'out-of-memory':
      return ended(OUT_OF_MEMORY);
    case 'hung': {
      const { reason } = hung(program.seconds, steps);
      return ended({
        ending,
        reason: `${reason}. Is each reply ended with a newline, and flushed?`,
      });
    }
    case 'flooded':
      return ended({ ending: 'bad-move', reason: fault?.message });
    case 'not-started':
      return ended({ ending: steps === 0 ? 'not-a-bot' : 'exited', reason: fault?.message });
    default:
      return ended({ ending, reason: fault?.message });
  }
}
