// How words are compared. Nothing here needs to know where one letter ends and the next begins.
import { USUALLY_DISTINCT, type LetterRules } from './letter-rules.js';

const PLAIN = /^[a-z]*$/;

/** Hyphens, apostrophes, spaces, middle dots, and the unseen characters that join or direct. */
export const MARKS = /[\p{Pd}'‘’ʼ׳״\p{Zs}·‧・･\u00ad\u0640\u200b-\u200f\u2060]/gu;

/** Arabic's initial, medial and final shapes, which text copied from a PDF may hold. */
const ARABIC_SHAPES = /[\ufb50-\ufdef\ufe70-\ufefc]/g;

/** Each of these is followed in Unicode by the usual form of its letter. */
const FINAL_FORMS = /[ςךםןףץ]/g;

/** The accents of Latin, Greek and Cyrillic, and the optional vowels of Hebrew and Arabic. */
const ACCENTS = /(?=\p{M})[\u0300-\u036f\u0591-\u05c7\u064b-\u0652\u0670]/gu;

/** Whether a word is all a to z, and so the same under any rules. */
export function isPlain(word: string): boolean {
  if (typeof word !== 'string') throw new TypeError(`a word must be a string, not ${typeof word}`);
  return PLAIN.test(word);
}

/** Lower case, with accents composed. `toLowerCase` alone makes two code points of Turkish İ. */
export function lowerCase(word: string): string {
  return word.normalize('NFC').replaceAll('İ', 'i').toLowerCase();
}

/** A word in lower case, with any character that stands for several letters written out. */
export function writeOut(word: string, rules: LetterRules): string {
  const { codePoints, ignoreAccents, distinct = USUALLY_DISTINCT } = rules;
  if (codePoints) return lowerCase(word);
  const text = lowerCase(word.replace(ARABIC_SHAPES, (shape) => shape.normalize('NFKC')));
  if (!ignoreAccents) return text;
  return text.replace(/[æœ]/g, (ligature) => {
    if (distinct.includes(ligature)) return ligature;
    return ligature === 'æ' ? 'ae' : 'oe';
  });
}

/** A distinct letter keeps the accent that makes it so and loses any other, as Vietnamese ế does. */
function dropAccents(text: string, distinct: string): string {
  return text.normalize('NFD').replace(/(\P{M})(\p{M}+)/gu, (_, base: string, signs: string) => {
    const isKept = (accent: string): boolean => distinct.includes((base + accent).normalize());
    return base + signs.replace(ACCENTS, (accent) => (isKept(accent) ? accent : ''));
  });
}

/** The one spelling by which a word is compared. Two words are the same if they fold alike. */
export function foldWord(word: string, rules: LetterRules = {}): string {
  if (isPlain(word)) return word;
  const { codePoints, skipMarks, ignoreAccents, distinct = USUALLY_DISTINCT } = rules;
  const written = writeOut(word, rules);
  if (codePoints) return written.replaceAll('ς', 'σ');
  const text = (skipMarks ? written.replace(MARKS, '') : written).replace(FINAL_FORMS, (final) =>
    String.fromCharCode(final.charCodeAt(0) + 1),
  );
  return (ignoreAccents ? dropAccents(text, distinct) : text).normalize();
}

/** Text in capitals that can be typed back: ß and ı stay, since their capitals read as others. */
export function capitals(text: string): string {
  return Array.from(text, (letter) => {
    const capital = letter.toUpperCase();
    const isAlike = capital.length === letter.length && foldWord(capital) === foldWord(letter);
    return isAlike ? capital : letter;
  }).join('');
}

/**
 * Gives back the listed word that some capitals stand for, where they have lost its spelling: straße
 * from STRASSE, or ışık from IŞIK. Any other text comes back as it is.
 */
export function createRespeller(
  listed: readonly string[],
  rules?: LetterRules,
): (text: string) => string {
  let known: Set<string> | undefined;
  let byCapitals: Map<string, string> | undefined;
  return (text) => {
    if (text !== text.toUpperCase()) return text;
    const folded = foldWord(text, rules);
    known ??= new Set(listed.map((word) => foldWord(word, rules)));
    if (known.has(folded)) return text;
    byCapitals ??= new Map(
      listed
        .filter((word) => !isPlain(word))
        .map((word) => [foldWord(word.toUpperCase(), rules), word]),
    );
    return byCapitals.get(folded) ?? text;
  };
}
