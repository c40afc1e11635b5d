import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { LIMITS, occursMoreThan } from './limits.js';
import { Refusal } from './reading.js';

/** How many line ends a text has. */
export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** The line, from 1, of a place in a text. */
export const lineAt = (text: string, index: number): number =>
  countLineEnds(text.slice(0, index)) + 1;

/** How RTF, PDF and web pages start. A Mac's TextEdit saves RTF unless it is told not to. */
const DOCUMENT = /^\s*(?:\{\\rtf|%PDF-\d|<!doctype html[\s>]|<\?xml\s)/i;

/** A file's text, with `\n` for every line end. A byte-order mark overrides `encoding`. */
export function textOf(bytes: Uint8Array, encoding = 'utf-8'): string {
  if (bytes.length > LIMITS.bytes) throw new Refusal('too-large', { limit: LIMITS.bytes / 1e6 });
  if (!normalizeEncoding(encoding)) throw new Refusal('unknown-encoding', { text: encoding });
  const decoded = legacyHookDecode(bytes, encoding);
  if (DOCUMENT.test(decoded)) throw new Refusal('document');
  if (occursMoreThan(LIMITS.lines, /\r{0,2}\n|[\r\u0085\u2028\u2029]/g, decoded)) {
    throw new Refusal('too-many-lines', { limit: LIMITS.lines });
  }
  const text = decoded.replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  const garbled = text.indexOf('\uFFFD');
  if (garbled >= 0) throw new Refusal('garbled', { line: lineAt(text, garbled) });
  return text;
}
