import { DEFAULT_LIMITS, UNLIMITED, type HostLimits } from '@sprout-arcade/server/limits';
import { Option, type Command } from 'commander';
import { wholeNumber } from '../usage.js';

/** The flag and help of each limit. Its environment variable is named after the flag. */
const FLAGS: Record<keyof HostLimits, readonly [name: string, help: string]> = {
  requestsAMinute: ['rate-limit', 'requests a minute for one address'],
  socketsAnAddress: ['address-limit', 'open connections for one address'],
  roomsAnHour: ['room-limit', 'new rooms an hour for one address'],
  lessonsAnHour: ['lesson-limit', 'new lessons an hour for one address'],
  hoursToGuess: ['guess-hours', 'hours for one address to guess a code; fewer allow more slips'],
  messagesASecond: ['message-limit', 'messages a second on one connection'],
  sockets: ['max-connections', 'open connections in all'],
  openRooms: ['max-rooms', 'open rooms in all'],
  openGames: ['max-games', 'open games of Sproutle in all'],
  deckMb: ['deck-mb', 'megabytes for the deck that a host sends to one room'],
  allDecksMb: ['max-deck-mb', 'megabytes for such decks in all'],
  lessons: ['max-lessons', 'lessons in all, until they expire'],
};

const LIMIT_NAMES = Object.keys(FLAGS) as (keyof HostLimits)[];

function optionFor(limit: keyof HostLimits): Option {
  const [name, help] = FLAGS[limit];
  // Commander is not given the default, since the server must tell it from a choice.
  return new Option(`--${name} <n>`, `${help}; ${DEFAULT_LIMITS[limit]} by default`)
    .env(`ARCADE_${name.toUpperCase().replaceAll('-', '_')}`)
    .argParser(wholeNumber(0, UNLIMITED))
    .helpGroup('Limits (0 is no limit):');
}

/** Adds a flag for each limit that a host may change. */
export function withLimitFlags(command: Command): Command {
  for (const limit of LIMIT_NAMES) command.addOption(optionFor(limit));
  return command;
}

/** The limits that a parsed command's flags and environment chose. */
export function chosenLimits(command: Command): Partial<HostLimits> {
  const values = command.opts<Record<string, number | undefined>>();
  return Object.fromEntries(
    LIMIT_NAMES.map((limit) => [limit, values[optionFor(limit).attributeName()]]),
  );
}
