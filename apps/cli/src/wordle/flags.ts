import type { GameLanguage } from '@sprout-arcade/play/wordle';
import { MODES } from '@sprout-arcade/wordle-core';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from '../usage.js';

/** What the flags of `arcade wordle` hold. At most one is given, besides the language. */
export interface ModeFlags {
  readonly mode?: string;
  readonly length?: number;
  readonly date?: Date;
  readonly challenge?: string;
  readonly language?: GameLanguage;
}

function localDate(text: string): Date {
  const date = new Date(`${text}T12:00`);
  // A date such as 30 February runs over into the next month.
  if (/^\d{4}-\d\d-\d\d$/.test(text) && date.getDate() === Number(text.slice(-2))) return date;
  throw new InvalidArgumentError('Give a date such as 2024-03-31.');
}

/** Parses an argument as the address of a web site. */
export function siteAddress(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address such as http://192.168.1.20:4000.');
}

/** Listed here, since importing the game would slow the start of every command. */
const LANGUAGES = Object.keys({ en: 0, fr: 0, es: 0 } satisfies Record<GameLanguage, 0>);

/** The flag that chooses the language of the words. */
export function languageFlag(description: string): Option {
  return new Option('--language <code>', description).choices(LANGUAGES);
}

/** Adds the flags that choose what to play. */
export function addModeFlags(wordle: Command): void {
  const modes = Object.entries(MODES).flatMap(([name, mode]) => (mode.isWordSupplied ? [] : name));
  const flags = [
    new Option('--mode <name>', 'what to play; daily by default').choices(modes),
    new Option('--length <letters>', 'practise at 4 to 8 letters').argParser(wholeNumber(4, 8)),
    new Option('--date <yyyy-mm-dd>', 'play a past day’s word').argParser(localDate),
    new Option('--challenge <link>', 'play a friend’s challenge, from its link or its code'),
  ];
  for (const flag of flags) {
    const others = flags.filter((other) => other !== flag).map((other) => other.name());
    wordle.addOption(flag.conflicts(others));
  }
  wordle.addOption(
    languageFlag('the language of the words, for this game only').conflicts('challenge'),
  );
}
