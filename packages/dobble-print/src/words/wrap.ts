import type { Line, Typeface } from './typeface.js';

/**
 * A line may end after a space or a hyphen, between Chinese characters, or after hiragana that end
 * a Japanese word.
 */
const BREAK =
  /(?<=[ ，。、；：！？])|(?<=\p{L}-)(?=\p{L})|(?<=\p{sc=Han})(?=\p{sc=Han})|(?<=\p{sc=Hiragana})(?=[\p{sc=Han}\p{sc=Katakana}])/u;

/** Breaks a text into lines no wider than `width`, except where one word alone is wider. */
export function wrap(typeface: Typeface, text: string, width: number): Line[] {
  const lines: string[] = [];
  let line = '';
  for (const piece of text.split(BREAK)) {
    if (line && typeface.setLine((line + piece).trimEnd()).width > width) {
      lines.push(line);
      line = '';
    }
    line += piece;
  }
  return [...lines, line].map((each) => typeface.setLine(each.trimEnd(), text));
}
