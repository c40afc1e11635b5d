import { readFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { FONT_FILES, type FontLoader } from '@sprout-arcade/dobble-print/maker';

/** Reads the fonts that the build copies beside the command, which spares it 150 MB of packages. */
export const loadFont: FontLoader = (font) =>
  readFile(new URL(`fonts/${posix.basename(FONT_FILES[font])}`, import.meta.url));
