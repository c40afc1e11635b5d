import { Option, type Command } from 'commander';
import { playWhenBare } from '../start-playing.js';
import { withExamples } from '../usage.js';
import {
  loneLinesOption,
  pairColumnsOption,
  withDeckFlags,
  withListFlags,
} from '../user-file-flags.js';
import type { CheckFlags } from './check.js';
import type { CompleteFlags } from './complete.js';
import type { DeckFlags } from './deck.js';
import { withPrintFlags, type PrintFlags } from './print-flags.js';
import type { PlayFlags } from './view-deck.js';

function addDeck(dobble: Command): void {
  const deck = dobble
    .command('deck')
    .description('print a deck in which any two cards share exactly one symbol')
    .argument('<k>', 'how many symbols each card has')
    .option('--symbols <file>', 'your own symbols, as lines, CSV or JSON; - is standard input')
    .addOption(
      new Option('--format <name>', 'text, unless the output file is named as another').choices([
        'text',
        'csv',
        'json',
      ]),
    )
    .option('--json', 'the same as --format json')
    .option('-o, --output <file>', 'write to a file, not to standard output')
    .action(async (size: string, flags: DeckFlags) => {
      const { runDeck } = await import('./deck.js');
      await runDeck(size, flags);
    });
  withExamples(withListFlags(deck), [
    'arcade dobble deck 8',
    'arcade dobble deck 4 --symbols animals.txt -o deck.csv',
  ]);
}

function addCheck(dobble: Command): void {
  const check = dobble
    .command('check')
    .description('check that any two cards share exactly one symbol; exit 1 if not')
    .argument('<file>', 'one card a line, as text, CSV or JSON; - is standard input')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: CheckFlags) => {
      const { runCheck } = await import('./check.js');
      await runCheck(path, flags);
    });
  withExamples(withDeckFlags(check), [
    'arcade dobble check deck.csv',
    'arcade dobble deck 8 | arcade dobble check -',
  ]);
}

function addComplete(dobble: Command): void {
  const complete = dobble
    .command('complete')
    .alias('mend')
    .description('rebuild the cards lost from a deck; exit 1 if those given do not settle them')
    .argument('<file>', 'the cards that you have, as for check; - is standard input')
    .option(
      '--project <file>',
      'the saved project of a deck of any size; two symbols then name a card',
    )
    .option('-o, --output <file>', 'with --project, a .pdf of just the lost cards')
    .option('--font <file>', 'a font for the title, if the project was printed with one')
    .option('--json', 'print JSON')
    .action(async (path: string, flags: CompleteFlags) => {
      const { runComplete } = await import('./complete.js');
      await runComplete(path, flags);
    });
  withExamples(withDeckFlags(complete), [
    'arcade dobble complete my-55-cards.csv',
    'arcade dobble complete left.txt --project class.deck.json -o lost.pdf',
  ]);
}

function addPrint(dobble: Command): void {
  const print = dobble
    .command('print')
    .description('make cards to cut out, from built-in pictures or your own pictures and words')
    .action(async (flags: PrintFlags) => {
      const { runPrint } = await import('./print.js');
      await runPrint(flags);
    });
  withExamples(withPrintFlags(print), [
    'arcade dobble print -o deck.pdf',
    'arcade dobble print --pictures photos --fill --backs -o class.pdf -o class.deck.json',
    'arcade dobble print --words french.txt --per-card 6 --paper letter -o french.pdf',
    'arcade dobble print --word-pairs vocabulary.csv -o two-packs.pdf',
  ]);
}

function addPlayFlags(dobble: Command): void {
  dobble
    .option('--deck <file>', 'play your own words: a deck file, or a .deck.json project')
    .option('--word-pairs <file>', 'play two columns, such as words and their translations');
  withDeckFlags(dobble)
    .addOption(pairColumnsOption())
    .addOption(loneLinesOption())
    // Commander gives a flag that both declare to the parent, so the parent hands it on.
    .hook('preSubcommand', (_, subcommand) => {
      for (const [name, value] of Object.entries(dobble.opts()))
        subcommand.setOptionValueWithSource(name, value, 'cli');
    })
    .hook('preAction', async (_, acting) => {
      const flags = dobble.opts<PlayFlags>();
      if (flags.deck === undefined && flags.wordPairs === undefined) return;
      if (acting === dobble) {
        const { readDeckToPlay } = await import('./view-deck.js');
        dobble.setOptionValue('homeMade', await readDeckToPlay(flags));
        return;
      }
      const flag = flags.deck === undefined ? '--word-pairs' : '--deck';
      if (acting.options.some(({ long }) => long === flag)) return;
      dobble.error(`${flag} is for playing, not for "${acting.name()}".`);
    });
}

/** Adds `arcade dobble` and its subcommands. */
export function addDobbleCommands(program: Command): void {
  const dobble = program.command('dobble').description('play One Match, or make and check decks');
  addDeck(dobble);
  addCheck(dobble);
  addComplete(dobble);
  addPrint(dobble);
  addPlayFlags(dobble);
  withExamples(dobble, [
    'arcade dobble',
    'arcade dobble --deck french.csv',
    'arcade dobble --word-pairs vocabulary.csv',
    'arcade dobble deck 8',
  ]);
  playWhenBare(dobble, 'dobble', 'arcade dobble deck 8');
}
