import { create, type Font } from 'fontkit';
import { collectGraphemes } from 'unicode-segmenter/grapheme';
import { EM, type Run } from '../artwork.js';
import { FONT_FILES, type FontId, type FontLoader } from '../font-files.js';
import { PrintError } from '../problem.js';

/** A line of text that starts at (0, 0), in units of `EM`. */
export interface Line {
  readonly runs: readonly Run[];
  readonly width: number;
}

/** Several fonts that together draw some texts. */
export interface Typeface {
  readonly fonts: ReadonlyMap<FontId, Font>;
  readonly font: (id: FontId) => Font;
  /** The first character of a text that no font has. */
  readonly missingFrom: (text: string) => string | undefined;
  /** Sets a text from which nothing is missing. */
  readonly setLine: (text: string) => Line;
}

/** What each font might have. One is fetched only for a character that those before it lack. */
const WORTH_TRYING: Readonly<Record<FontId, RegExp>> = {
  latin: /[\0-\u036F\u2000-\u22FF]/u,
  'latin-ext': /[\p{sc=Latin}\p{Sc}\u02B0-\u036F\u2020-\u2113]/u,
  vietnamese: /\p{sc=Latin}/u,
  greek: /\p{sc=Greek}/u,
  'greek-ext': /\p{sc=Greek}/u,
  cyrillic: /[\p{sc=Cyrillic}№]/u,
  'cyrillic-ext': /\p{sc=Cyrillic}/u,
  traditional: /[\p{scx=Han}\p{sc=Bopomofo}\uFF00-\uFFEF]/u,
  simplified: /[\p{scx=Han}\p{sc=Bopomofo}\uFF00-\uFFEF]/u,
};

/** The characters of a text as a reader counts them: a letter and its accents are one. */
export function charactersOf(text: string): string[] {
  return collectGraphemes(text);
}

/** Whether a font has a glyph for each part of a character. */
export function canDraw(font: Font, character: string): boolean {
  return Array.from(character).every((part) => font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0));
}

/** Loads and parses one font. */
export async function openFont(id: FontId, load: FontLoader): Promise<Font> {
  try {
    return create(await load(id)) as Font;
  } catch {
    throw new PrintError('font-unavailable', { file: FONT_FILES[id] });
  }
}

/** Loads the fonts that some texts need, and no others. */
export async function loadTypeface(texts: readonly string[], load: FontLoader): Promise<Typeface> {
  const fonts = new Map<FontId, Font>();
  const characters = [...new Set([' ', ...texts.flatMap(charactersOf)])];
  let lacking = characters;
  for (const id of Object.keys(WORTH_TRYING) as FontId[]) {
    if (!lacking.some((character) => WORTH_TRYING[id].test(character))) continue;
    const font = await openFont(id, load);
    fonts.set(id, font);
    lacking = lacking.filter((character) => !canDraw(font, character));
  }

  // The Chinese scripts draw some shared characters differently. Texts are taken to be simplified
  // if the traditional font lacks one of their ideographs: it lacks some punctuation in any case.
  const traditional = fonts.get('traditional');
  const isSimplified = characters.some(
    (each) => /\p{sc=Han}/u.test(each) && traditional && !canDraw(traditional, each),
  );
  const ordered = [...fonts];
  if (isSimplified)
    ordered.sort(([a], [b]) => Number(a === 'traditional') - Number(b === 'traditional'));
  const fontFor = (character: string): FontId | undefined =>
    ordered.find(([, font]) => canDraw(font, character))?.[0];

  function font(id: FontId): Font {
    const found = fonts.get(id);
    if (!found) throw new RangeError(`the font ${id} was not loaded for these texts`);
    return found;
  }

  function setLine(text: string): Line {
    const pieces: { font: FontId; text: string }[] = [];
    for (const character of charactersOf(text)) {
      const [id, last] = [fontFor(character) ?? 'latin', pieces.at(-1)];
      if (last?.font === id) last.text += character;
      else pieces.push({ font: id, text: character });
    }
    let width = 0;
    const runs = pieces.map((piece) => {
      const run = { ...piece, x: width, y: 0 };
      const face = font(piece.font);
      width += (face.layout(piece.text).advanceWidth * EM) / face.unitsPerEm;
      return run;
    });
    return { runs, width };
  }

  const missingFrom = (text: string): string | undefined =>
    charactersOf(text).find((character) => !fontFor(character));
  return { fonts, font, missingFrom, setLine };
}
