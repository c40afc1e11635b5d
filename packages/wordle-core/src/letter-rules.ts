/**
 * What counts as a letter, and which letters are alike. It is plain data, so a game can be stored
 * with the rules that it began under. With none, every character is scored, and accents count.
 */
export interface LetterRules {
  /** Hyphens, apostrophes, spaces, middle dots and joiners are not letters, and may be left out. */
  readonly skipMarks?: boolean;
  /** É is E, and Œ is O and E. The vowel signs of Indian scripts and Thai are not accents. */
  readonly ignoreAccents?: boolean;
  /** The lower-case letters that `ignoreAccents` leaves alone. By default ñ, å, й and their like. */
  readonly distinct?: string;
  /** Counts as release 1.0.0 did, for a game that began there. It overrides the other rules. */
  readonly codePoints?: boolean;
}

/** Letters that the languages which use them most hold to be their own. Ä, Ö and Ç are in dispute. */
export const USUALLY_DISTINCT = 'ñåæăąćčęğńőřśşšșțűźżžйїў';

/** The letters that a language, such as `es` or `sv`, does not count as accented forms of others. */
export function distinctLettersOf(language: string): string {
  const { compare } = new Intl.Collator(language, { sensitivity: 'base' });
  // From the Latin supplement to the end of Cyrillic.
  const characters = Array.from({ length: 0x500 - 0xc0 }, (_, at) =>
    String.fromCharCode(0xc0 + at),
  );
  const plainFormOf = (letter: string): string =>
    ({ æ: 'ae', œ: 'oe' })[letter] ?? letter.normalize('NFD').charAt(0);
  return characters
    .filter((letter) => /\p{Ll}/u.test(letter) && compare(letter, plainFormOf(letter)) !== 0)
    .join('');
}
