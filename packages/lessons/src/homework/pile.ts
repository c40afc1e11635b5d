import { nicknameKey } from '@sprout-arcade/dobble-core/room';
import * as z from 'zod/mini';
import type { Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import type { Refused } from '../refusal.js';
import { tally, type PupilReport } from '../results/report.js';
import { tidy } from '../text.js';
import { CHECK_LENGTH } from './digits.js';
import { readReceipt, RECEIPT_START } from './receipt.js';

/** A receipt as it is kept. Its name is the pupil's own until the teacher changes it. */
export interface HeldReceipt {
  /** The `id` of its row in the results. */
  readonly id: string;
  readonly name: string;
  readonly digits: string;
}

/** Held receipts, as they are stored. */
export const receiptsSchema: z.ZodMiniType<readonly HeldReceipt[]> = z.array(
  z.object({ id: z.string(), name: z.string(), digits: z.string() }),
);

/**
 * What became of a receipt. `same-name` is added too: it is a second go, or a namesake's. `full` is
 * sound, but past the limit on pupils.
 */
export const FINDINGS = [
  'added',
  'same-name',
  'duplicate',
  'damaged',
  'newer',
  'other-list',
  'full',
] as const;

/** One receipt in a pasted pile. */
export interface Finding {
  readonly code: (typeof FINDINGS)[number];
  /** Its line in the pile, from 1. */
  readonly line: number;
  /** The pupil's name or, if the receipt cannot be read, the end of what stands before it. */
  readonly name: string;
}

/** A chat's time and sender, and a name, fit in this many characters. */
const EXCERPT_LENGTH = 60;

/** A pile may hold each pupil's receipt several times, as replies quote it. */
const MOST_RECEIPTS = 10 * LESSON_LIMITS.pupils;

/**
 * Finds the receipts in pasted text, whatever else it holds, and adds the new ones. `joined` is how
 * many of the lesson's places are taken by pupils who played on the server.
 */
export function addReceipts(
  activity: Activity,
  held: readonly HeldReceipt[],
  pile: string,
  joined = 0,
): { readonly receipts: HeldReceipt[]; readonly findings: Finding[] } | Refused {
  if (pile.length > LESSON_LIMITS.pileLength) return { refusal: 'too-long' };
  const starts = [...pile.matchAll(RECEIPT_START)];
  if (starts.length > MOST_RECEIPTS) return { refusal: 'too-long' };
  const receipts = [...held];
  const names = new Set(held.map(({ name }) => nicknameKey(name)));

  function keep(name: string, digits: string): Finding['code'] {
    if (receipts.some((other) => other.digits === digits)) return 'duplicate';
    if (joined + receipts.length >= LESSON_LIMITS.pupils) return 'full';
    receipts.push({ id: digits.slice(-CHECK_LENGTH), name, digits });
    const isNamesake = names.has(nicknameKey(name));
    names.add(nicknameKey(name));
    return isNamesake ? 'same-name' : 'added';
  }

  let line = 1;
  const findings = starts.map(({ 0: start, 1: version, index }, at): Finding => {
    const before = pile.slice(starts[at - 1]?.index ?? 0, index).split(/\r\n?|\n/);
    line += before.length - 1;
    const text = pile.slice(index + start.length, starts[at + 1]?.index);
    const read = readReceipt(activity, text, Number(version));
    if (!('fault' in read)) return { code: keep(read.name, read.digits), line, name: read.name };
    return { code: read.fault, line, name: tidy(before.at(-1)?.slice(-EXCERPT_LENGTH) ?? '') };
  });
  return { receipts, findings };
}

/** The rows of the results for some held receipts. */
export function reportReceipts(activity: Activity, held: readonly HeldReceipt[]): PupilReport[] {
  return held.flatMap(({ id, name, digits }) => {
    const read = readReceipt(activity, digits);
    if ('fault' in read) return [];
    const { words } = read;
    return { id, name, personalCode: null, isSelfReported: true, words, ...tally(words) };
  });
}
