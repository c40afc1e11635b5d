import { ROOM_LIMITS } from './limits.js';

/** A room's code has no vowel, so it spells no word, and no two characters that look alike. */
const ALPHABET = 'BCDFGHJKMNPQRTVWXZ2346789';
const CODE_LENGTH = 6;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

/** Control characters, lone surrogates, and marks that would reorder the text around a name. */
const FORBIDDEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/u;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\s]/gu;

/** A new code. `below(n)` must give an unpredictable whole number from 0 to n − 1. */
export function makeRoomCode(below: (count: number) => number): string {
  return Array.from({ length: CODE_LENGTH }, () => ALPHABET[below(ALPHABET.length)]).join('');
}

/** A code as it was typed, in any case and with any spaces or dashes, or null if it cannot be one. */
export function readRoomCode(typed: string): string | null {
  const code = typed.normalize('NFKC').replace(/[\s-]/g, '').toUpperCase();
  return CODE.test(code) ? code : null;
}

/** Two nicknames that have the same key would be mistaken for each other. */
export function nicknameKey(nickname: string): string {
  return nickname.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}

/** A nickname with its spaces tidied, or null if it is blank, too long or not plain text. */
export function readNickname(typed: string): string | null {
  const nickname = typed.normalize().replace(/\s+/g, ' ').trim();
  const fits = nickname.length <= ROOM_LIMITS.nicknameLength && !FORBIDDEN.test(nickname);
  return fits && nicknameKey(nickname) !== '' ? nickname : null;
}
