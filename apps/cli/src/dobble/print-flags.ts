import { PICTURE_SET_IDS, type PictureSetId } from '@sprout-arcade/dobble-print';
import type { CardSettings, PaperSettings } from '@sprout-arcade/dobble-print/maker';
import type { ListOptions, PairOptions } from '@sprout-arcade/lists';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { pairColumnsOption, withListFlags } from '../user-file-flags.js';

// Flags are declared at every start, so this leaves their limits to the engine, which is heavy.

/** The flags of `arcade dobble print`. */
export interface PrintFlags
  extends ListOptions, PairOptions, Partial<Omit<PaperSettings, 'bleedMm'>> {
  readonly output: readonly string[];
  readonly pictures?: string;
  readonly words?: string;
  readonly wordPairs?: string;
  readonly font?: readonly string[];
  readonly set?: PictureSetId;
  readonly fill?: boolean;
  readonly pair?: boolean;
  readonly perCard?: number;
  readonly cards?: number;
  readonly packs?: '1' | '2';
  readonly deal?: number;
  readonly seed: number;
  readonly shape?: CardSettings['shape'];
  readonly size?: number;
  readonly smallest?: number;
  readonly project?: string;
  readonly bleed?: number;
  readonly json?: boolean;
}

/** The flag for each of the engine's settings whose name is not the flag's. */
export const SETTING_FLAGS: Readonly<Record<string, string>> = {
  sizeMm: 'size',
  smallestMm: 'smallest',
  bleedMm: 'bleed',
};

const collect = (path: string, earlier: readonly string[] = []): string[] => [...earlier, path];

/** What a project file has already settled. */
const LAYOUT_FLAGS = [
  'pictures',
  'words',
  'wordPairs',
  'packs',
  'deal',
  'set',
  'fill',
  'pair',
  'perCard',
  'cards',
  'seed',
  'shape',
  'size',
  'smallest',
] satisfies (keyof PrintFlags)[];

/** The range depends on the symbols, and is checked once they are known. */
function anyWholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of up to 15 digits.');
}

function millimetres(text: string): number {
  if (/^\d+(\.\d+)?(mm)?$/.test(text)) return parseFloat(text);
  throw new InvalidArgumentError('Give millimetres, as in 85 or 2.5.');
}

function colour(text: string): string {
  if (/^#?[\da-f]{6}$/i.test(text)) return text.replace(/^#?/, '#');
  throw new InvalidArgumentError('Give six hexadecimal digits, as in fff8e0.');
}

const choice = (flags: string, description: string, names: readonly string[]): Option =>
  new Option(flags, description).choices(names);

/** Adds the flags of `arcade dobble print`. */
export function withPrintFlags(command: Command): Command {
  command
    .requiredOption(
      '-o, --output <file>',
      'a .pdf; a .svg or .png for each card; the deck as .csv or .json; or the project as .deck.json. Repeat it for several',
      collect,
    )
    .option('--json', 'say what was written as JSON')

    .optionsGroup('Symbols:')
    .option('--pictures <dir>', 'a folder of PNG, JPEG, WebP, GIF, AVIF, TIFF or SVG pictures')
    .option(
      '--words <file>',
      'words, as lines, CSV or JSON; one that names a picture pairs with it',
    )
    .option(
      '--word-pairs <file>',
      'two columns, such as words and translations; a side that names a picture shows it',
    )
    .option(
      '--font <file>',
      'a TTF, OTF or WOFF font to try first for words. Repeat it for several',
      collect,
    )
    .addOption(
      choice('--set <name>', 'built-in pictures, alone or to fill up your own', PICTURE_SET_IDS),
    )
    .option('--fill', 'fill up to a full deck with built-in pictures')
    .option('--pair', 'pair each picture with its name')
    .addOption(
      new Option('--project <file>', 'print the cards of a saved project').conflicts(LAYOUT_FLAGS),
    )

    .optionsGroup('Cards:')
    .option(
      '--per-card <k>',
      'symbols on a card (default: the size that uses them all, or else makes most cards)',
      anyWholeNumber,
    )
    .option('--cards <n>', 'fewer cards in a pack than the symbols allow', anyWholeNumber)
    .addOption(
      choice(
        '--packs <n>',
        'a pack for each side of the pairs, or one mixed (default: 2 with --word-pairs, or else 1)',
        ['1', '2'],
      ),
    )
    .option('--deal <n>', 'a later deal has the symbols that waited (default: 1)', anyWholeNumber)
    .option('--seed <s>', 'another seed gives another layout', anyWholeNumber, 1)
    .addOption(choice('--shape <name>', 'round, unless given', ['round', 'square']))
    .option('--size <mm>', 'the width of a card (default: 85)', millimetres)
    .option('--smallest <mm>', 'the least width of a symbol (default: 8)', millimetres)

    .optionsGroup('Paper:')
    .addOption(choice('--paper <name>', 'a4, unless given', ['a4', 'letter']))
    .option('--title <text>', 'for the backs and the guide')
    .option('--background <rrggbb>', 'the colour of the cards', colour)
    .option('--bleed <mm>', 'how far that colour runs past the cut', millimetres)
    .option('--backs', 'add backs, for printing on both sides')
    .option('--no-backs', 'leave them out (the default)')
    .option('--cut-lines', 'draw a line round each card (the default)')
    .option('--no-cut-lines', 'leave it out')
    .option('--guide', 'end with the rules, a key and a ruler (the default)')
    .option('--no-guide', 'leave them out');
  return withListFlags(command.optionsGroup('Reading --words and --word-pairs:')).addOption(
    pairColumnsOption(),
  );
}
