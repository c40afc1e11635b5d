// Numbers as text that survives a chat app, an email or a child's copying: Crockford's base 32, which
// has no punctuation and no two characters that look alike, and can be read in either case.

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** A digit holds four bits. The fifth says that another digit follows. */
const MORE = 16;

/** The digits of a checksum, which are enough for its 32 bits. */
export const CHECK_LENGTH = 7;

/** The 32-bit FNV-1a hash of some text. Changing any one character changes it. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return sum >>> 0;
}

/** The digits that follow some text, to show whether it has been damaged. */
export function checksum(text: string): string {
  const digits = hash(text).toString(ALPHABET.length).padStart(CHECK_LENGTH, '0');
  return digits.replace(/./g, (digit) => ALPHABET.charAt(parseInt(digit, ALPHABET.length)));
}

/** Whole numbers from 0, each in as few digits as it needs. */
export function writeNumbers(numbers: readonly number[]): string {
  const write = (value: number): string =>
    value < MORE
      ? ALPHABET.charAt(value)
      : ALPHABET.charAt(MORE + (value % MORE)) + write(Math.floor(value / MORE));
  return numbers.map(write).join('');
}

/** A character as the digit that was meant, since O is mistaken for 0, and I and L for 1. */
export function toDigit(character: string): string | null {
  const digit = character.toUpperCase().replace('O', '0').replace(/[IL]/, '1');
  return digit.length === 1 && ALPHABET.includes(digit) ? digit : null;
}

/** Gives the next number. It throws if there is none, or if it is over `most`. */
export type NumberReader = (most?: number) => number;

/** Reads what `writeNumbers` wrote, taking each digit from `nextDigit` as it is needed. */
export function createNumberReader(nextDigit: () => string | undefined): NumberReader {
  return (most = 2 ** 32) => {
    for (let [value, unit] = [0, 1]; value <= most && unit <= 2 ** 32; unit *= MORE) {
      const digit = ALPHABET.indexOf(nextDigit() ?? '?');
      if (digit < 0) break;
      value += (digit % MORE) * unit;
      if (digit < MORE && value <= most) return value;
    }
    throw new RangeError('the digits are damaged');
  };
}
