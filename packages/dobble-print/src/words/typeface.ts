import type { Font, GlyphRun } from 'fontkit';
import { collectGraphemes } from 'unicode-segmenter/grapheme';
import { EM } from '../artwork.js';
import type { FontId, FontLoader } from '../font-files.js';
import { placeCharacters, type PlacedCharacter } from './bidi.js';
import { canDraw, loadFonts, type LoadedFont } from './load-fonts.js';

/** Shaped text in one font and direction. It starts `x` from the left end of its line. */
export interface ShapedRun {
  readonly font: Font;
  /** The font's name, if a PDF can hold the run as text. Any other run is drawn as outlines. */
  readonly id: FontId | undefined;
  readonly text: string;
  readonly shaped: GlyphRun;
  readonly x: number;
}

/** A line of text that starts at (0, 0), in units of `EM`. Its runs go from left to right. */
export interface Line {
  readonly runs: readonly ShapedRun[];
  readonly width: number;
}

/** Several fonts that together draw some texts. */
export interface Typeface {
  /** Those of them that a project can name. */
  readonly fonts: ReadonlyMap<FontId, Font>;
  /** The first character of a text that no font has. */
  readonly missingFrom: (text: string) => string | undefined;
  /** Sets a text from which nothing is missing. A line of a longer text takes that text's direction. */
  readonly setLine: (text: string, paragraph?: string) => Line;
}

type Piece = LoadedFont & PlacedCharacter;

/** The characters of a text as a reader counts them: a letter and its accents are one. */
export function charactersOf(text: string): string[] {
  return collectGraphemes(text);
}

function shape({ font, text, level }: Piece): GlyphRun {
  // fontkit would give Bengali's word-initial vowel signs to every syllable.
  const features = /\p{sc=Bengali}/u.test(text) ? { init: false } : undefined;
  // Given text, fontkit drops variation selectors, which an emoji font's ligatures need. It also
  // takes glyphs, though its types do not say so.
  const hasSelector = text.includes('\uFE0F') && font.hasGlyphForCodePoint(0xfe0f);
  const input = hasSelector
    ? Array.from(text, (part) => font.glyphForCodePoint(part.codePointAt(0) ?? 0))
    : text;
  return font.layout(
    input as string,
    features,
    undefined,
    undefined,
    level % 2 === 1 ? 'rtl' : 'ltr',
  );
}

/** Loads the fonts that some texts need, and no others. */
export async function loadTypeface(texts: readonly string[], load: FontLoader): Promise<Typeface> {
  const loaded = await loadFonts([...new Set([' ', ...texts.flatMap(charactersOf)])], load);
  const fontFor = (character: string): LoadedFont | undefined =>
    loaded.find(({ font }) => canDraw(font, character));

  function piecesOf(text: string, paragraph: string): Piece[] {
    const pieces: Piece[] = [];
    for (const character of placeCharacters(charactersOf(text), paragraph)) {
      const [chosen, last] = [fontFor(character.text) ?? fontFor(' '), pieces.at(-1)];
      if (!chosen) throw new RangeError('no font was loaded for these texts');
      if (last?.font === chosen.font && last.level === character.level) {
        pieces.splice(-1, 1, { ...last, text: last.text + character.text });
      } else {
        pieces.push({ ...chosen, ...character });
      }
    }
    return pieces.sort((a, b) => a.column - b.column);
  }

  function setLine(text: string, paragraph = text): Line {
    let width = 0;
    const runs = piecesOf(text, paragraph).map((piece): ShapedRun => {
      const { font, id, level } = piece;
      const run = { font, text: piece.text, shaped: shape(piece), x: width };
      width += (run.shaped.advanceWidth * EM) / font.unitsPerEm;
      return { ...run, id: level === 0 ? id : undefined };
    });
    return { runs, width };
  }

  return {
    fonts: new Map(loaded.flatMap(({ id, font }) => (id ? [[id, font] as const] : []))),
    missingFrom: (text) => charactersOf(text).find((character) => !fontFor(character)),
    setLine,
  };
}
