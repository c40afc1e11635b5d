import { create, type Font } from 'fontkit';
import type { FontFile, FontId, FontLoader } from '../font-files.js';
import { PrintError } from '../problem.js';
import {
  BUILT_IN_FONTS,
  JAPANESE,
  KANA,
  SIMPLIFIED,
  TRADITIONAL,
  type BuiltInFont,
} from './font-catalogue.js';

/** A parsed font, and its name in a project if it has one. */
export interface LoadedFont {
  readonly font: Font;
  readonly id?: FontId | undefined;
}

const IDEOGRAPH_FONTS = [TRADITIONAL, SIMPLIFIED, JAPANESE];

/** Whether a font has a glyph for each visible part of a character. */
export function canDraw(font: Font, character: string): boolean {
  return Array.from(character.replace(/\p{Default_Ignorable_Code_Point}/gu, '')).every((part) =>
    font.hasGlyphForCodePoint(part.codePointAt(0) ?? 0),
  );
}

function hasOutlines(font: Font): boolean {
  // fontkit's types leave out its directory of tables.
  const { tables } = (font as unknown as { directory: { tables: object } }).directory;
  return ['glyf', 'CFF ', 'CFF2'].some((table) => table in tables);
}

/** Parses a font, or the first of a collection. One that has only bitmaps cannot be used. */
async function parseFont(name: string, read: () => Promise<Uint8Array>): Promise<Font> {
  try {
    const file = create(await read());
    const font = 'fonts' in file ? file.fonts[0] : file;
    if (font && hasOutlines(font) && font.characterSet.length > 0) return font;
  } catch {
    // The message below is the same for a file that is missing, damaged or of another kind.
  }
  throw new PrintError('font-unavailable', { file: name });
}

/** Loads one of the fonts that a project can name. */
export function openFont(id: FontId, load: FontLoader): Promise<Font> {
  const file = BUILT_IN_FONTS.find((font) => font.id === id)?.file ?? id;
  return parseFont(file, () => load(id));
}

async function openBuiltIn({ id, file }: BuiltInFont, load: FontLoader): Promise<Font | undefined> {
  const { readFile } = load;
  if (id) return openFont(id, load);
  return readFile && parseFont(file, () => readFile(file));
}

async function openOwn({ name, bytes }: FontFile): Promise<LoadedFont> {
  return { font: await parseFont(name, () => Promise.resolve(bytes)) };
}

const withFirst = (first: BuiltInFont): BuiltInFont[] => [
  ...BUILT_IN_FONTS.filter((font) => !IDEOGRAPH_FONTS.includes(font)),
  ...new Set([first, ...IDEOGRAPH_FONTS]),
];

/** Loads the fonts that some characters need and no others, in the order in which to try them. */
export async function loadFonts(
  characters: readonly string[],
  load: FontLoader,
): Promise<LoadedFont[]> {
  const own = await Promise.all((load.own ?? []).map(openOwn));
  const hasKana = characters.some((each) => KANA.test(each));
  const loaded = new Map<BuiltInFont, Font>();
  let lacking = characters.filter((each) => !own.some(({ font }) => canDraw(font, each)));
  for (const entry of withFirst(hasKana ? JAPANESE : TRADITIONAL)) {
    if (!lacking.some((each) => entry.worthTrying.test(each))) continue;
    const font = await openBuiltIn(entry, load);
    if (!font) continue;
    loaded.set(entry, font);
    lacking = lacking.filter((each) => !canDraw(font, each));
  }

  // Chinese, in its two scripts, and Japanese draw some shared characters differently. Texts with
  // kana are Japanese. Others take the font that has the most of their ideographs.
  const ideographs = characters.filter((each) => /\p{sc=Han}/u.test(each));
  const countIn = (entry: BuiltInFont): number => {
    const font = loaded.get(entry);
    return font ? ideographs.filter((each) => canDraw(font, each)).length : 0;
  };
  const best = IDEOGRAPH_FONTS.reduce((a, b) => (countIn(b) > countIn(a) ? b : a));
  const builtIn = withFirst(hasKana ? JAPANESE : best).flatMap((entry) => {
    const font = loaded.get(entry);
    return font ? { font, id: entry.id } : [];
  });
  return [...own, ...builtIn];
}
