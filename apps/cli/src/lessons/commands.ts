import type { Command } from 'commander';
import { withExamples } from '../usage.js';

/** Adds `arcade lessons`, whose commands work whether or not the server is running. */
export function addLessonCommands(program: Command): void {
  const lessons = program
    .command('lessons')
    .description('list or delete the lessons that arcade serve keeps')
    .addHelpText('after', '\nThey are in the data folder, or in PostgreSQL at DATABASE_URL.');

  const listing = lessons
    .command('list', { isDefault: true })
    .description('list them, with no pupil’s name or result')
    .option('--json', 'print them as JSON')
    .action(async ({ json = false }: { json?: boolean }) => {
      const { printLessons } = await import('./manage.js');
      await printLessons(json);
    });
  withExamples(listing, ['arcade lessons list']);

  const deleting = lessons
    .command('delete')
    .description('delete some for good, with their names and attempts')
    .argument('<codes...>', 'their join codes')
    .option('--json', 'print the codes as JSON')
    .action(async (codes: string[], { json = false }: { json?: boolean }) => {
      const { removeLessons } = await import('./manage.js');
      await removeLessons(codes, json);
    });
  withExamples(deleting, ['arcade lessons delete K7M2PQ']);
  withExamples(lessons, ['arcade lessons', 'arcade lessons delete K7M2PQ']);
}
