import { readFile } from 'node:fs/promises';
import {
  createFontLoader,
  LIMITS,
  withOwnFonts,
  type FontLoader,
} from '@sprout-arcade/dobble-print/maker';
import { fileName, readBytes } from '../user-file.js';

/** Reads the fonts that the build copies beside the command. */
export const loadFont: FontLoader = createFontLoader((name) =>
  readFile(new URL(`fonts/${name}`, import.meta.url)),
);

/** A loader that tries the files given with `--font` first. One that is no font is refused at once. */
export async function withFontFiles(
  loader: FontLoader,
  paths: readonly string[] = [],
): Promise<FontLoader> {
  if (paths.length === 0) return loader;
  const files = paths.map(async (path) => ({
    name: fileName(path),
    bytes: await readBytes(path, LIMITS.fontBytes),
  }));
  const fonts = withOwnFonts(loader, await Promise.all(files));
  const { addWords } = await import('@sprout-arcade/dobble-print/words');
  await addWords([], [], fonts);
  return fonts;
}
