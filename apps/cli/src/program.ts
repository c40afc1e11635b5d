import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBackupCommands } from './backup/commands.js';
import { addByowCommands } from './byow/commands.js';
import { addDobbleCommands } from './dobble/commands.js';
import { errorLine, ExitStatus } from './failure.js';
import { addGradeCommands } from './grade/commands.js';
import { addLessonCommands } from './lessons/commands.js';
import { addServeCommand } from './serve/commands.js';
import { addSnakeCommands } from './snake/commands.js';
import { playWhenBare } from './start-playing.js';
import { addStarterCommand } from './starter/commands.js';
import { withExamples } from './usage.js';
import { addWordleCommands } from './wordle/commands.js';

/**
 * Every command's name, flags and help. This runs at each start, so these modules import nothing
 * heavy: an action loads its own code.
 */
export function createProgram(): Command {
  const program = new Command('arcade')
    .description('Four games for the terminal. With no command, a menu opens.')
    .version(manifest.version)
    .configureOutput({
      outputError: (text, write) => write(errorLine(text.replace(/^error: /, ''))),
    })
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : ExitStatus.BAD_INPUT));

  addWordleCommands(program);
  addSnakeCommands(program);
  addByowCommands(program);
  addDobbleCommands(program);
  addBackupCommands(program);
  addServeCommand(program);
  addLessonCommands(program);
  addGradeCommands(program);
  addStarterCommand(program);

  withExamples(program, ['arcade', 'arcade snake', 'arcade byow run N42SDDW']);
  return playWhenBare(program, null, 'arcade --help');
}
