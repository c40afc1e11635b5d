import { IMAGE_SIZE } from '@sprout-arcade/tile-renderer';
import * as z from 'zod/mini';
import { jsonFormat } from '../../format.js';
import { CONFLICT, type StoredFormat } from '../../stored-format.js';

/** The player's own picture, as RGBA bytes. */
export function portraitFormat(): StoredFormat<number[]> {
  const bytes = z.array(z.int().check(z.gte(0), z.lte(255)));
  return {
    ...jsonFormat(bytes.check(z.length(IMAGE_SIZE * IMAGE_SIZE * 4))),
    kind: 'portrait',
    names: /^byow-portrait\.json$/,
    merge: () => CONFLICT,
  };
}
