/** The largest seed, 2⁶³ − 1. */
export const MAX_SEED = 9_223_372_036_854_775_807n;

/** Why some text is not a seed. */
export type SeedFault = 'empty' | 'not-digits' | 'too-large';

const MAX_DIGITS = String(MAX_SEED).length;

/** Why `text` is not a seed, or null if it is one. Leading zeros count for nothing. */
export function findSeedFault(text: string): SeedFault | null {
  if (text === '') return 'empty';
  if (/\D/.test(text)) return 'not-digits';
  const digits = text.replace(/^0+/, '');
  return digits.length > MAX_DIGITS || BigInt(digits) > MAX_SEED ? 'too-large' : null;
}

const REASONS: Readonly<Record<SeedFault, string>> = {
  empty: 'is empty',
  'not-digits': 'holds something other than digits',
  'too-large': 'is too large',
};

/** The error for a program that gave a bad seed. */
export function seedError(fault: SeedFault): RangeError {
  return new RangeError(
    `the seed ${REASONS[fault]}: give a whole number from 0 to ${String(MAX_SEED)}`,
  );
}
