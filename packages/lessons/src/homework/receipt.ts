import type { Activity } from '../activity.js';
import type { Play } from '../play/steps.js';
import { reportSteps, tally } from '../results/report.js';
import {
  CHECK_LENGTH,
  checksum,
  createNumberReader,
  hash,
  toDigit,
  writeNumbers,
} from './digits.js';
import { readBody, writeBody, type ReceiptBody } from './receipt-body.js';

const VERSION = 1;

/** What every receipt starts with. The digit is its version. */
export const RECEIPT_START = /SPR[O0]UT(\d)\p{Pd}/giu;

/** What an email or a chat may put inside a long receipt as it wraps and quotes it. */
const FILLER = /[\s>=\p{Pd}\p{Cf}]/u;

/** More digits than the longest receipt has. */
const MOST_DIGITS = 50_000;

/** Tells one list's receipts from another's. It leaves out the clues, so that one can be corrected. */
function fingerprint({ kind, words }: Activity): number {
  return hash([kind, ...words.map(({ word }) => word)].join('\n')) % 2 ** 20;
}

/** A receipt that is sound. */
export interface Receipt extends ReceiptBody {
  /** Its digits, with nothing between them. They are the same however it was copied. */
  readonly digits: string;
}

/** Why a receipt cannot be used. */
export type ReceiptFault = 'damaged' | 'newer' | 'other-list';

/**
 * The line that a pupil hands in, or null if they have not finished. The name in front is for people
 * to read: the code holds it too.
 */
export function writeReceipt(activity: Activity, name: string, play: Play): string | null {
  const reports = reportSteps(activity, play.steps);
  if (!tally(reports).isFinished) return null;
  const words = reports.filter((report) => report !== null);
  // Some of the seed keeps two pupils with one name and one result from looking like a duplicate.
  const head = [fingerprint(activity), play.seed % 2 ** 12];
  const body = writeNumbers([...head, ...writeBody(activity, { name, words })]);
  const counted = writeNumbers([body.length]) + body;
  return `${name} SPROUT${VERSION}-${counted}${checksum(counted)}`;
}

/** The digits of a receipt at the start of some text. Its length comes first, so anything may follow. */
function takeDigits(text: string): string {
  const characters = text[Symbol.iterator]();
  let digits = '';
  function nextDigit(): string {
    let character = characters.next().value;
    while (character !== undefined && FILLER.test(character)) character = characters.next().value;
    const digit = toDigit(character ?? '');
    if (digit === null) throw new RangeError('the receipt ends too soon');
    digits += digit;
    return digit;
  }
  const length = createNumberReader(nextDigit)(MOST_DIGITS);
  for (let taken = 0; taken < length + CHECK_LENGTH; taken++) nextDigit();
  return digits;
}

/** Reads the receipt whose digits start `text`. */
export function readReceipt(
  activity: Activity,
  text: string,
  version = VERSION,
): Receipt | { readonly fault: ReceiptFault } {
  if (version !== VERSION) return { fault: version > VERSION ? 'newer' : 'damaged' };
  try {
    const digits = takeDigits(text);
    const counted = digits.slice(0, -CHECK_LENGTH);
    if (checksum(counted) !== digits.slice(-CHECK_LENGTH)) return { fault: 'damaged' };
    const each = counted[Symbol.iterator]();
    const next = createNumberReader(() => each.next().value);
    const [, list] = [next(), next(), next()];
    if (list !== fingerprint(activity)) return { fault: 'other-list' };
    return { ...readBody(activity, next), digits };
  } catch {
    return { fault: 'damaged' };
  }
}
