import { Argument, Option, type Command } from 'commander';
import { withExamples } from '../usage.js';
import { STARTER_GAMES, STARTER_LANGUAGES, type Starter } from './starter.js';

type Flags = Pick<Starter, 'language'> & { readonly json?: boolean };

/** Adds `arcade starter`. */
export function addStarterCommand(program: Command): void {
  const starter = program
    .command('starter')
    .description('write a small project for an assignment, with its input and output done')
    .addArgument(new Argument('<game>', 'the assignment').choices(STARTER_GAMES))
    .argument('[folder]', 'where to write it; GAME-LANGUAGE by default. No file is replaced')
    .addOption(
      new Option('--language <name>', 'what to write it in')
        .choices(STARTER_LANGUAGES)
        .makeOptionMandatory(),
    )
    .option('--json', 'print JSON')
    .action(async (game: Starter['game'], folder: string | undefined, flags: Flags) => {
      const { writeStarter } = await import('./write.js');
      const { language, json = false } = flags;
      await writeStarter({ game, language }, folder ?? `${game}-${language}`, json);
    });
  withExamples(starter, [
    'arcade starter snake --language cpp',
    'arcade starter byow --language java my-world',
  ]);
}
