import type { DeckOptions, ListOptions, PairOptions, Separator } from '@sprout-arcade/lists';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from './usage.js';

// Apart from user-file.ts, because flags are declared at every start and the reader is heavy.

/** The flag that sets each of the readers' options. */
export const FILE_FLAGS = {
  headerRows: '--header-rows',
  separator: '--separator',
  encoding: '--encoding',
  sheet: '--sheet',
  column: '--column',
  pairColumns: '--pair-columns',
  loneLines: '--lone-lines',
  labelColumns: '--label-columns',
  noteColumns: '--note-columns',
} as const satisfies Record<
  Exclude<keyof (ListOptions & DeckOptions & PairOptions), 'mayBeEmpty' | 'secondIsOptional'>,
  string
>;

const SEPARATORS: readonly Separator[] = [
  'comma',
  'semicolon',
  'tab',
  'bar',
  'colon',
  'space',
  'none',
];
const MAX_SKIPPED = 1000;

function columnChoice(text: string): ListOptions['column'] {
  if (text === 'all') return text;
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give the number of a column, from 1, or all.');
}

function withTableFlags(command: Command): Command {
  return command
    .option(
      `${FILE_FLAGS.headerRows} <n>`,
      'how many title and header rows the file starts with',
      wholeNumber(0, MAX_SKIPPED),
    )
    .addOption(
      new Option(`${FILE_FLAGS.separator} <name>`, 'what is between cells').choices(SEPARATORS),
    )
    .option(`${FILE_FLAGS.encoding} <name>`, 'the code page of older text, such as windows-1252')
    .option(`${FILE_FLAGS.sheet} <name>`, "the name or number of a workbook's sheet");
}

/** Adds the flags that settle how a list is laid out. They parse to `ListOptions`. */
export function withListFlags(command: Command): Command {
  return withTableFlags(command)
    .option(
      `${FILE_FLAGS.column} <n>`,
      'the column of the file to read, from 1, or all',
      columnChoice,
    )
    .addOption(loneLinesOption());
}

/** The flag for the columns that hold the two sides of a pair. It parses to `PairOptions`. */
export function pairColumnsOption(): Option {
  const help = 'the two columns of a file of pairs, such as 1,3';
  return new Option(`${FILE_FLAGS.pairColumns} <a,b>`, help).argParser((text) => {
    const [, first, second] = /^([1-9]\d*), ?([1-9]\d*)$/.exec(text) ?? [];
    if (first !== second) return [Number(first), Number(second)];
    throw new InvalidArgumentError('Give the numbers of two columns, from 1, such as 1,3.');
  });
}

/** The flag for lines that have one cell in a table of several. */
export function loneLinesOption(): Option {
  const help = 'join a line with no separator to the row above, or keep it';
  return new Option(`${FILE_FLAGS.loneLines} <what>`, help).choices(['join', 'keep']);
}

/** Adds the flags that settle how a deck is laid out. They parse to `DeckOptions`. */
export function withDeckFlags(command: Command): Command {
  return withTableFlags(command)
    .option(
      `${FILE_FLAGS.labelColumns} <n>`,
      'how many columns number or name each card',
      wholeNumber(0, MAX_SKIPPED),
    )
    .option(
      `${FILE_FLAGS.noteColumns} <n>`,
      'how many columns at the end hold notes',
      wholeNumber(0, MAX_SKIPPED),
    );
}
