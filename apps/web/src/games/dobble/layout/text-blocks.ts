import { collectGraphemes } from 'unicode-segmenter/grapheme';

/** A text set on lines. Its sizes are in ems. */
export interface TextBlock {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

/** The same as `line-height` in face.module.css. */
const LINE_HEIGHT = 1.15;

/**
 * The most that a character takes in the cards' font, or in a bold system font for other scripts.
 * Widths are estimated, and not measured, so that a room's host offers what every screen can show.
 */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/^[ iìíîïjlI.,:;!'’|]/u, 0.33],
  [/^[frt()[\]/-]/u, 0.44],
  [/^[Wœ@ŒÆ]/u, 1.15],
  [/^[mwMæ%]/u, 0.94],
  [/^[\p{Emoji_Presentation}\p{Extended_Pictographic}]/u, 1.3],
  [/^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u30FF\uFF00-\uFF60]/u, 1.03],
  [/^[ЖШЩЮМФЫжшщюмфы]/u, 1.1],
  [/^\p{Lu}/u, 0.8],
  [/^[\p{sc=Latin}\0-\xFF]/u, 0.61],
  [/^[\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Thai}]/u, 0.72],
];

/** For any other letter, and as much again for each letter or vowel sign that is joined to it. */
const OTHER_WIDTH = 0.95;

/** A line may end after a space or a hyphen, or between Chinese or Japanese characters. */
const BREAK =
  /(?<=[ ，。、])|(?<=\p{L}-)(?=\p{L})|(?<=[\p{sc=Han}\p{sc=Hiragana}])(?=[\p{sc=Han}\p{sc=Katakana}])/u;

/** A longer word is cut, since no card could show it whole. */
const LONGEST_UNBROKEN = 24;

/** The widths to wrap at, as parts of the whole text's. */
const MEASURES = [1, 0.75, 0.62, 0.54, 0.44, 0.37, 0.3] as const;

function widthOf(text: string): number {
  return collectGraphemes(text).reduce((sum, character) => {
    const known = WIDTHS.find(([pattern]) => pattern.test(character))?.[1];
    return sum + (known ?? OTHER_WIDTH * (character.match(/[\p{L}\p{Mc}]/gu)?.length ?? 1));
  }, 0);
}

function piecesOf(text: string): string[] {
  return text.split(BREAK).flatMap((piece) => {
    const characters = collectGraphemes(piece);
    const count = Math.ceil(characters.length / LONGEST_UNBROKEN);
    const each = Math.ceil(characters.length / count);
    return Array.from({ length: count }, (_, n) =>
      characters.slice(n * each, (n + 1) * each).join(''),
    );
  });
}

/** The ways to set a text, from one line to several. */
export function blocksOf(text: string): TextBlock[] {
  const pieces = piecesOf(text.normalize()).map((piece) => ({ piece, width: widthOf(piece) }));
  const whole = pieces.reduce((sum, { width }) => sum + width, 0);
  return (pieces.length > 1 ? MEASURES : [1]).map((measure) => {
    const lines: string[] = [];
    let used = Infinity;
    for (const { piece, width } of pieces) {
      const fits = used + width <= whole * measure + 0.01;
      lines.push((fits ? (lines.pop() ?? '') : '') + piece);
      used = (fits ? used : 0) + width;
    }
    const trimmed = lines.map((line) => line.trimEnd());
    const width = Math.max(0.5, ...trimmed.map(widthOf));
    return { lines: trimmed, width, height: Math.max(1, lines.length) * LINE_HEIGHT };
  });
}
