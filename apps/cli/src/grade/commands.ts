import type { Legend } from '@sprout-arcade/grader/grade';
import type { Command } from 'commander';
import { wholeNumber, withExamples } from '../usage.js';
import { withListFlags } from '../user-file-flags.js';
import {
  runOption,
  withGradeFlags,
  withLegendFlags,
  withSendFlags,
  withServerFlags,
  type GradeFlags,
  type ServerFlags,
} from './flags.js';

const MAX_COMMON = 100;

/** Adds `arcade grade` and its four subcommands. */
export function addGradeCommands(program: Command): void {
  const grade = program
    .command('grade')
    .description('mark a student’s program for one of the four assignments');
  const byProgram = (name: string, description: string): Command =>
    withGradeFlags(
      grade
        .command(name)
        .description(description)
        .addOption(runOption('the shell command that starts the program').makeOptionMandatory()),
    );

  const wordle = withGradeFlags(withServerFlags(grade.command('wordle')))
    .description('play a Sproutle server through /connect and /guess')
    .option(
      '--max-common <n>',
      'how many letters a word may share with the last',
      wholeNumber(0, MAX_COMMON),
      2,
    )
    .action(async (flags: GradeFlags & ServerFlags & { maxCommon: number }) => {
      const { runGradeWordle } = await import('./wordle.js');
      await runGradeWordle(flags);
    });
  withExamples(withListFlags(wordle), [
    'arcade grade wordle --url http://localhost:5000 --answers answer.json --guesses guess.json',
    'arcade grade wordle --run "python3 server.py"',
  ]);

  const snake = byProgram('snake', 'ask about Snake’s rules, and referee the autopilot').action(
    async (flags: GradeFlags) => {
      const { runGradeSnake } = await import('./programs.js');
      await runGradeSnake(flags);
    },
  );
  withExamples(snake, ['arcade grade snake --build "g++ -O2 -o snake snake.cpp" --run ./snake']);

  const byow = withLegendFlags(byProgram('byow', 'give a world builder key strings')).action(
    async (flags: GradeFlags & Legend) => {
      const { runGradeByow } = await import('./programs.js');
      await runGradeByow(flags);
    },
  );
  withExamples(byow, ['arcade grade byow --build "javac Main.java" --run "java Main"']);

  const dobble = byProgram('dobble', 'ask a deck generator for each size').action(
    async (flags: GradeFlags) => {
      const { runGradeDobble } = await import('./programs.js');
      await runGradeDobble(flags);
    },
  );
  withExamples(dobble, ['arcade grade dobble --run "node deck.js"']);

  withExamples(grade, [
    'arcade grade snake --run "python3 snake.py"',
    'arcade grade dobble --run "node deck.js" --submissions handed-in --seed "my secret"',
  ]);
}

/** Adds `arcade byow check`. */
export function addWorldCheck(byow: Command): void {
  const check = withLegendFlags(byow.command('check'))
    .description('judge one world, given as text, by the assignment’s rules')
    .argument('<file>', 'the rows, top first; - is standard input')
    .option('--json', 'print the verdict as JSON')
    .action(async (file: string, flags: Legend & { json?: boolean }) => {
      const { runWorldCheck } = await import('./world.js');
      await runWorldCheck(file, flags);
    });
  withExamples(check, [
    'arcade byow check world.txt',
    'arcade byow run N42S | arcade byow check -',
  ]);
}

/** Adds `arcade wordle send`, with which a student repeats what the grader sent. */
export function addSendCommand(wordle: Command): void {
  const send = withSendFlags(wordle.command('send'))
    .description('send requests to a Sproutle server, and print its replies')
    .argument(
      '<steps...>',
      'new or new:COUNT connects users; USER=WORD or id:ID=WORD guesses; find:COUNT plays whole games',
    )
    .option('--hide <words>', 'with --run, make these the only answers, with commas between')
    .action(async (steps: string[], flags: ServerFlags & { hide?: string }) => {
      const { runSend } = await import('./wordle.js');
      await runSend(steps, flags);
    });
  withExamples(send, ['arcade wordle send --url http://localhost:5000 new new 1=crane 2=slate']);
}
