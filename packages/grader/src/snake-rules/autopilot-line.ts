import type { Random } from '@sprout-arcade/random';
import { STANDARD_BOARD, type Game } from '@sprout-arcade/snake-core';
import type { Dialogue } from '../program/dialogue.js';
import { ProgramFault } from '../program/fault.js';
import { shellWord } from '../program/shell.js';
import type { Submission } from '../program/submission.js';
import { markLine, noAnswer, type Failure, type Line } from '../sheet/sheet.js';
import { playBotGame, type BotGame } from '../snake/bot-game.js';

const { cols, rows } = STANDARD_BOARD;
const GAMES = 3;

const ENDINGS: Partial<Record<BotGame['ending'], string>> = {
  'hit-wall': 'the snake hit a wall',
  'hit-body': 'the snake hit its own body',
  starved: 'the snake had stopped eating',
};

function drawBoard({ body, apple }: Game): string {
  const cells = Array<string>(cols * rows).fill('.');
  if (apple) cells[apple.y * cols + apple.x] = '*';
  for (const [index, { x, y }] of body.entries()) cells[y * cols + x] = index === 0 ? '@' : 'o';
  const board = Array.from({ length: rows }, (_, y) => cells.slice(y * cols, (y + 1) * cols));
  return [...board.map((row) => row.join(' ')), '@ is the head, and * the apple.'].join('\n');
}

function failureOf(command: string, { seed, ending, steps, fault, last }: BotGame): Failure {
  const reason = fault ? `the program ${fault.message}` : (ENDINGS[ending] ?? ending);
  const when = steps > 0 ? `, at move ${steps} and length ${last.body.length}` : '';
  return {
    input: `game ${seed}, on ${cols}×${rows}`,
    expected: `the snake fills all ${cols * rows} cells`,
    ...(fault instanceof ProgramFault && noAnswer(fault)),
    actual: reason + when,
    repeat: `arcade snake simulate --run ${shellWord(command)} --seed ${seed} --games 1 --alone --replay lost.json`,
    ...(steps > 0 && { drawing: drawBoard(last) }),
  };
}

/** Notes the moves that a bot makes from each cell, once it has grown enough to be on its route. */
function noteExits(bot: Dialogue, exits: Set<string>): Dialogue {
  return {
    ...bot,
    async ask(line) {
      const reply = await bot.ask(line);
      const [, , , , length, x, y] = line.split(' ', 7);
      if (Number(length) > cols) exits.add([x, y, reply.toUpperCase()].join(' '));
      return reply;
    },
  };
}

/** Referees the autopilot's games. `method` is what was seen of how a winner plays, for a person. */
export async function markAutopilot(
  submission: Submission,
  random: Random,
  games = GAMES,
): Promise<{ line: Line; method?: string }> {
  const lost: BotGame[] = [];
  const exits = new Set<string>();
  for (let count = 0; count < games && !lost.at(-1)?.fault; count++) {
    const bot = submission.start();
    try {
      const game = await playBotGame(noteExits(bot, exits), STANDARD_BOARD, random.int(1, 999_999));
      if (!game.won) lost.push(game);
    } finally {
      await bot.end();
    }
  }
  const [shortest] = lost.sort((a, b) => a.steps - b.steps);
  const failure = shortest && failureOf(submission.command, shortest);
  const line = markLine('The autopilot wins', 'assignment', [25, failure]);
  if (failure) return { line };
  const isFixed = exits.size <= cols * rows;
  return { line, method: isFixed ? 'follows one fixed route' : 'follows no one fixed route' };
}
