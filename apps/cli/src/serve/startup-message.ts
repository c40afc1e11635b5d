import { renderUnicodeCompact } from 'uqr';
import type { Addresses } from './addresses.js';

/** What the start-up message tells. */
export interface StartupDetails extends Addresses {
  /** The path of the teacher's page, with its key unless anyone may make a lesson. */
  readonly teacherPage: string;
  /** How many answers the teacher gave, if any. */
  readonly answerCount?: number;
  /** Some lines on which guesses count, and what they can give away. */
  readonly guessNotice?: readonly string[];
  /** Where the games are kept. */
  readonly store: string;
  readonly hasColour: boolean;
}

const CLASS_PAGE = '/wordle?mode=class';
const WHITE_ON_BLACK = '\x1b[38;5;231;48;5;16m';
const RESET = '\x1b[0m';

/** Block characters draw the code's light parts, so with colour they are set to white on black. */
function qrCode(url: string, hasColour: boolean): string[] {
  return renderUnicodeCompact(url, { border: 2 })
    .split('\n')
    .map((line) => `  ${hasColour ? WHITE_ON_BLACK + line + RESET : line}`);
}

function joiningInstructions(
  links: readonly string[],
  { isLoopback, hasColour }: StartupDetails,
): string[] {
  const [link, ...others] = links;
  if (isLoopback) return ['Only this computer can reach it. To let others join, add --host.'];
  if (link === undefined) return ['This computer is on no network. Join one, and start again.'];
  return [
    'Hand out this address, or show the code:',
    '',
    `  ${link}`,
    '',
    ...qrCode(link, hasColour),
    '',
    ...others.map((other) => `If it does not open, try ${other}`),
  ];
}

/** The key is left out of the QR code, which the class may be shown. */
function teacherInstructions({ url, networkUrls: [afar], teacherPage }: StartupDetails): string[] {
  return [
    teacherPage.includes('#')
      ? 'Teachers make lessons here. Keep this address from pupils:'
      : 'Anyone can make a lesson here:',
    '',
    `  ${url}${teacherPage}`,
    ...(afar && afar !== url ? [`  ${afar}${teacherPage} (from another device)`] : []),
    '',
  ];
}

/** The start-up message. With a teacher's words, its links lead straight to that game. */
export function startupMessage(details: StartupDetails): string {
  const { url, networkUrls, answerCount, guessNotice = [], store } = details;
  const page = answerCount === undefined ? '' : CLASS_PAGE;
  const yourWords = answerCount === 1 ? 'Your word is' : `Your ${answerCount ?? 0} words are`;
  return [
    `Sprout Arcade is at ${url}`,
    ...(page ? [`${yourWords} played at ${url}${page}`] : []),
    ...guessNotice,
    ...joiningInstructions(
      networkUrls.map((other) => other + page),
      details,
    ),
    ...teacherInstructions(details),
    `Games and lessons are kept in ${store}. Press Ctrl+C to stop.`,
    '',
  ].join('\n');
}
