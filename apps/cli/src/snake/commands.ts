import { InvalidArgumentError, Option, type Command } from 'commander';
import { playInTerminal, playWhenBare } from '../start-playing.js';
import { withTournamentFlags } from '../tournament/flags.js';
import { wholeNumber, withExamples } from '../usage.js';
import type { SimulateOptions } from './simulate.js';

const MAX_GAMES = 10_000;
const MAX_SEED = 2 ** 32 - 1;

function boardSize(text: string): SimulateOptions['size'] {
  const [, cols, rows] = /^(\d+)[x×](\d+)$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError('Give columns and rows, as in 16x15.');
  return { cols: Number(cols), rows: Number(rows) };
}

/** Adds `arcade snake` and its subcommands. */
export function addSnakeCommands(program: Command): void {
  const snake = program.command('snake').description('play Sprouthon, or simulate its autopilots');

  const simulate = snake
    .command('simulate')
    .description('let autopilots or your own bots play the same seeded games, and rank them')
    .option('--games <n>', `how many games, up to ${MAX_GAMES}`, wholeNumber(1, MAX_GAMES), 10)
    .option(
      '--seed <s>',
      'the seed of the first game; each next one adds 1',
      wholeNumber(0, MAX_SEED),
      1,
    )
    .addOption(
      new Option('--size <colsxrows>', 'the board')
        .argParser(boardSize)
        .default({ cols: 16, rows: 15 }, '16x15'),
    );
  withTournamentFlags(simulate, {
    agent: ['--agent <name|file>', 'cycle, shortcut, planner (the default) or a JavaScript bot'],
    rivals: 'the autopilots',
    seconds: 3,
  })
    .option('--replay <file>', 'save the first game that the first entrant loses')
    .option('--replays <folder>', 'save every game of every entrant, wins too')
    .option('--json', 'print JSON, with every move and apple')
    .action(async (options: SimulateOptions) => {
      const { runSimulate } = await import('./simulate.js');
      await runSimulate(options);
    });
  withExamples(simulate, [
    'arcade snake simulate --games 20 --size 10x10 --agent cycle',
    'arcade snake simulate --agent my-bot.js --replay lost.json',
    'arcade snake simulate --run "python3 ada.py" --run ./bo --csv ranking.csv --replays games',
  ]);

  const replay = snake
    .command('replay')
    .description('watch a saved or shared game, scrub through it, or race it')
    .argument('<file>', 'a replay saved by either front end or by simulate, or a link in quotes')
    .action(async (file: string) => {
      const { readReplay } = await import('./replay.js');
      await playInTerminal('snake', { replay: await readReplay(file) }, 'arcade snake simulate');
    });
  withExamples(replay, ['arcade snake replay lost.json']);

  const verify = snake
    .command('verify')
    .description("check a saved game against its seed's apples, and work out its score")
    .argument('<file>', 'a replay, a link in quotes, or a file with a link; - reads standard input')
    .option('--json', 'print JSON')
    .action(async (file: string, flags: { json?: boolean }) => {
      const { runVerify } = await import('./verify.js');
      await runVerify(file, flags);
    });
  withExamples(verify, ['arcade snake verify game.json']);

  withExamples(snake, ['arcade snake', 'arcade snake simulate --games 5']);
  playWhenBare(snake, 'snake', 'arcade snake simulate');
}
