import { InvalidArgumentError, Option, type Command } from 'commander';
import { withExamples, wholeNumber } from '../usage.js';
import { withListFlags } from '../user-file-flags.js';
import type { ServeFlags } from './flags.js';
import { withLessonFlags } from './lesson-flags.js';
import { chosenLimits, withLimitFlags } from './limit-flags.js';

function isAddressOrRange(text: string): boolean {
  const [, address = text, bits = 1] = /^(.*)\/(\d+)$/.exec(text) ?? [];
  // Importing node:net would slow the start of every other command.
  const family = process.getBuiltinModule('node:net').isIP(address);
  return family !== 0 && Number(bits) >= 1 && Number(bits) <= (family === 4 ? 32 : 128);
}

function addressList(text: string): string[] {
  const ranges = text.split(',').map((range) => range.trim());
  if (ranges.every(isAddressOrRange)) return ranges;
  throw new InvalidArgumentError('Give IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8.');
}

/** Takes a language's code in any case, and with any region, as in fr-CA. */
function languageCode(text: string): string {
  const [, code] = /^([a-z]{2,3}|none)(?:[-_][a-z]{2,4})?$/.exec(text.toLowerCase()) ?? [];
  if (code === 'none' || (code && Intl.Collator.supportedLocalesOf(code).length > 0)) return code;
  throw new InvalidArgumentError('Give the code of a language, such as en, fr or es, or none.');
}

/** Adds `arcade serve`. */
export function addServeCommand(program: Command): void {
  const serve = program
    .command('serve')
    .description('serve the games and lessons to browsers, with Sproutle’s HTTP API')
    .option('--port <n>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), 4000)
    .addOption(
      new Option('--host [address]', 'listen here; alone, on every network, so others can join')
        .default('127.0.0.1')
        .preset('0.0.0.0'),
    )
    .option('--answers <file>', 'host Sproutle with your own words, of 2 to 14 letters')
    .option('--guesses <file>', 'more words that may be guessed')
    .option(
      '--language <code>',
      'whose built-in words count: en (the default), fr, es or none',
      languageCode,
    )
    .option('--ignore-accents', 'count É as E, and Œ as OE')
    .option('--skip-invalid', 'go on without the lines that are not words, and name them')
    .option('--any-guess', 'accept any guess of the right length, for other languages')
    .option('--same-word [word]', 'give everyone this word, or alone, one word a day');
  withListFlags(serve)
    .option('--room-pictures', 'let the hosts of rooms upload pictures of their own')
    .addOption(
      new Option('--trust-proxy <addresses>', 'believe X-Forwarded-For from these')
        .env('ARCADE_TRUST_PROXY')
        .argParser(addressList),
    )
    .addOption(
      new Option('--log-level <level>', 'how much to log on standard error')
        .env('ARCADE_LOG_LEVEL')
        .choices(['debug', 'info', 'warn', 'error', 'silent']),
    )
    .option('--json', 'print the addresses as JSON')
    .addHelpText(
      'after',
      '\nGames and lessons are kept in the data folder, or in PostgreSQL at DATABASE_URL.',
    )
    .action(async (flags: ServeFlags, command: Command) => {
      const { serve } = await import('./serve.js');
      await serve(flags, chosenLimits(command));
    });
  withLimitFlags(withLessonFlags(serve));
  withExamples(serve, ['arcade serve', 'arcade serve --host --answers spellings.txt']);
}
