import { wordKey } from '@sprout-arcade/dobble-core/symbols';
import type { Raster } from '../artwork.js';
import { requireSymbolCount } from '../deck/deck-rules.js';
import { partsOf, type Additions, type DeckSymbol } from '../deck/project.js';
import { illustrated } from '../deck/sides.js';
import { PrintError, type Problem, type Warning } from '../problem.js';
import { mapInSteps, type TaskOptions } from '../task.js';
import type { PictureCodec } from './codec.js';
import { HeicError, readRaster, type PictureFile } from './read-raster.js';

/** `Additions`, with advice on the pictures that may print badly or must be converted. */
export interface PictureAdditions extends Additions {
  readonly warnings: Warning[];
}

/** Formats that cannot be read are here too: a user who gives one is told, not passed over. */
const PICTURE_NAME =
  /^[^.].*\.(a?png|p?jpe?g|jpe|jfif|webp|svgz?|gif|bmp|ico|tiff?|hei[cf]|avif|jxl|jp2|psd|xcf|[ew]mf|eps|tga|dng|cr[23]|nef|arw)$/is;

const byName = new Intl.Collator('en', { numeric: true }).compare;

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

/** Gives a picture to the words that name it, or adds it, under its file's whole name if need be. */
function withPicture(
  symbols: readonly DeckSymbol[],
  file: PictureFile,
  picture: Raster,
): DeckSymbol[] {
  const whole = file.name.normalize().replace(/[\p{Cc}\s]+/gu, ' ');
  const stem = stemOf(whole).replaceAll('_', ' ').trim();
  const joined = symbols.map((symbol) => illustrated(symbol, { name: stem, picture }) ?? symbol);
  if (joined.some((symbol, at) => symbol !== symbols[at])) return joined;

  const taken = partsOf(symbols).map(({ name }) => wordKey(name));
  const name = [stem, whole].find((each) => each && !taken.includes(wordKey(each)));
  if (!name) throw new PrintError('name-repeated', { name: file.name });
  return [...symbols, { name, picture }];
}

/**
 * Adds a symbol for each picture, in the order of their names. One that has the name of a word is
 * paired with it instead, and one that has the name of a pair's side becomes that side. Files not
 * named as pictures, such as `Thumbs.db`, are passed over. A picture that may print badly is added,
 * and named in a warning.
 */
export async function addPictures(
  existing: readonly DeckSymbol[],
  files: readonly PictureFile[],
  codec: PictureCodec,
  task: TaskOptions = {},
): Promise<PictureAdditions> {
  const pictures = files.filter(({ name }) => PICTURE_NAME.test(name));
  const words = partsOf(existing).filter(({ picture }) => !picture);
  requireSymbolCount(existing.length + Math.max(pictures.length - words.length, 0));
  let symbols = [...existing];
  const problems: Problem[] = [];
  const warnings: Warning[] = [];
  // By the stem, so that "cat.png" comes before "cat (copy).png" and is the one kept.
  pictures.sort((a, b) => byName(stemOf(a.name), stemOf(b.name)) || byName(a.name, b.name));

  await mapInSteps(pictures, task, async (file) => {
    try {
      const [picture, doubts] = await readRaster(file, codec);
      const twin = partsOf(symbols).find(
        (other) => other.picture?.kind === 'raster' && other.picture.source === picture.source,
      );
      if (twin) throw new PrintError('picture-repeated', { name: file.name, other: twin.name });
      symbols = withPicture(symbols, file, picture);
      warnings.push(...doubts);
    } catch (error) {
      const unreadable: Problem = { code: 'picture-unreadable', values: { name: file.name } };
      problems.push(error instanceof PrintError ? error.problem : unreadable);
      // A folder from a phone has dozens, and the advice is the same for all.
      if (error instanceof HeicError && warnings.every(({ code }) => code !== 'warning.heic')) {
        warnings.push({ code: 'warning.heic', values: {} });
      }
    }
  });
  requireSymbolCount(symbols.length);
  return { symbols, problems, warnings };
}
