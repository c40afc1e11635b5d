/** Each font's WOFF file, as a module specifier. All are Noto Sans, under the SIL Open Font Licence. */
export const FONT_FILES = {
  latin: '@fontsource/noto-sans/files/noto-sans-latin-600-normal.woff',
  'latin-ext': '@fontsource/noto-sans/files/noto-sans-latin-ext-600-normal.woff',
  vietnamese: '@fontsource/noto-sans/files/noto-sans-vietnamese-600-normal.woff',
  greek: '@fontsource/noto-sans/files/noto-sans-greek-600-normal.woff',
  'greek-ext': '@fontsource/noto-sans/files/noto-sans-greek-ext-600-normal.woff',
  cyrillic: '@fontsource/noto-sans/files/noto-sans-cyrillic-600-normal.woff',
  'cyrillic-ext': '@fontsource/noto-sans/files/noto-sans-cyrillic-ext-600-normal.woff',
  simplified: '@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-600-normal.woff',
  traditional: '@fontsource/noto-sans-tc/files/noto-sans-tc-chinese-traditional-600-normal.woff',
} as const;

/** The name of a font. Project files hold these, so none is ever withdrawn. */
export type FontId = keyof typeof FONT_FILES;

/** Gives the bytes of one of `FONT_FILES`. The entries `/node` and `/browser` each have one. */
export type FontLoader = (font: FontId) => Promise<Uint8Array>;
