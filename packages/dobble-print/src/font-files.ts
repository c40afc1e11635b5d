const FOLDER = '@sprout-arcade/dobble-print/fonts';

/** Each font's WOFF file, as a module specifier. All are Noto Sans, under the SIL Open Font Licence. */
export const FONT_FILES = {
  latin: `${FOLDER}/noto-sans-latin-600-normal.woff`,
  'latin-ext': `${FOLDER}/noto-sans-latin-ext-600-normal.woff`,
  vietnamese: `${FOLDER}/noto-sans-vietnamese-600-normal.woff`,
  greek: `${FOLDER}/noto-sans-greek-600-normal.woff`,
  'greek-ext': `${FOLDER}/noto-sans-greek-ext-600-normal.woff`,
  cyrillic: `${FOLDER}/noto-sans-cyrillic-600-normal.woff`,
  'cyrillic-ext': `${FOLDER}/noto-sans-cyrillic-ext-600-normal.woff`,
  simplified: `${FOLDER}/noto-sans-sc-chinese-simplified-600-normal.woff`,
  traditional: `${FOLDER}/noto-sans-tc-chinese-traditional-600-normal.woff`,
} as const;

/** The name of a font. Project files hold these, so none is ever withdrawn. */
export type FontId = keyof typeof FONT_FILES;

/** A user's own font: TrueType, OpenType, WOFF or WOFF2. */
export interface FontFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Gives the bytes of one of `FONT_FILES`. The entries `/node` and `/browser` each have one. */
export interface FontLoader {
  (font: FontId): Promise<Uint8Array>;
  /** Gives any file of the package's `fonts` folder. Other scripts and emoji need this. */
  readonly readFile?: (name: string) => Promise<Uint8Array>;
  /** Fonts that are tried before the built-in ones. */
  readonly own?: readonly FontFile[];
}

/** The name of a font's file in the package's `fonts` folder. */
export const fileNameOf = (font: FontId): string => FONT_FILES[font].slice(FOLDER.length + 1);

/** A loader for every script, from a function that reads the package's `fonts` folder or a copy of it. */
export function createFontLoader(readFile: (name: string) => Promise<Uint8Array>): FontLoader {
  return Object.assign((font: FontId) => readFile(fileNameOf(font)), { readFile });
}

/** A loader that tries some fonts first. A word set in one is kept as outlines, and never needs it again. */
export function withOwnFonts(loader: FontLoader, own: readonly FontFile[]): FontLoader {
  return Object.assign((font: FontId) => loader(font), { readFile: loader.readFile, own });
}
