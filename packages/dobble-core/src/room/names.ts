import { countGraphemes } from 'unicode-segmenter/grapheme';
import { ROOM_LIMITS } from './limits.js';

/** A room's code has no vowel, so it spells no word, and no two characters that look alike. */
const ALPHABET = 'BCDFGHJKMNPQRTVWXZ2346789';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** How many room codes there are. A server needs it to limit guessing. */
export const ROOM_CODE_COUNT = ALPHABET.length ** CODE_LENGTH;

/** The longest emoji has 15 UTF-16 units. One character could hold any number of accents. */
const MOST_UNITS = 16 * ROOM_LIMITS.nicknameLength;
/** Control characters and lone surrogates. */
const FORBIDDEN = /[\p{Cc}\p{Cs}]/u;
/** These come unseen with pasted text, and would reorder the text around a name. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\s]/gu;

/** A new code. `below(n)` must give an unpredictable whole number from 0 to n − 1. */
export function makeRoomCode(below: (count: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[below(ALPHABET.length)]).join('');
}

/** A code as it was typed, in any case and with any spaces or punctuation, or null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const code = typed
    .normalize('NFKC')
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .toUpperCase();
  return CODE.test(code) ? code : null;
}

/** Two nicknames that have the same key would be mistaken for each other. */
export function nicknameKey(nickname: string): string {
  return nickname.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

/**
 * A nickname with its spaces tidied and no direction marks, or null if it is blank, too long or not
 * plain text.
 */
export function readNickname(typed: string): string | null {
  const nickname = typed.replace(DIRECTION_MARKS, '').normalize().replace(/\s+/g, ' ').trim();
  const fits =
    nickname.length <= MOST_UNITS && countGraphemes(nickname) <= ROOM_LIMITS.nicknameLength;
  return fits && !FORBIDDEN.test(nickname) && nicknameKey(nickname) !== '' ? nickname : null;
}
