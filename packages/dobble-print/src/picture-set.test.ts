import { sweep } from '@sprout-arcade/testing';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { loadPictureSet, PICTURE_SET_SIZES, type PictureSetId } from './index.js';

describe.each(Object.entries(PICTURE_SET_SIZES) as [PictureSetId, number][])(
  'the %s set',
  (id, count) => {
    it(`has ${count} pictures, each with an id, name and emoji of its own`, async () => {
      const { pictures } = await loadPictureSet(id);
      expect(pictures).toHaveLength(count);
      for (const field of ['id', 'name', 'emoji', 'svg'] as const) {
        expect(new Set(pictures.map((picture) => picture[field])).size).toBe(count);
      }
    });

    it.each(['fr', 'zh-Hant', 'zh-Hans'] as const)('has no two names alike in %s', async (tag) => {
      const { pictures } = await loadPictureSet(id);
      expect(new Set(pictures.map(({ translations }) => translations[tag])).size).toBe(count);
    });

    it('has only emoji that a terminal draws in colour, two cells wide', async () => {
      for (const { emoji } of (await loadPictureSet(id)).pictures) {
        expect(emoji).toMatch(/^\p{Emoji_Presentation}$/u);
      }
    });

    it('draws each picture up to the edge of its circle, and no further', async () => {
      const radius = 48;
      const { pictures } = await loadPictureSet(id);
      for (const { name, svg } of pictures.filter((_, at) => at % sweep(12, 1) === 0)) {
        const image = sharp(Buffer.from(svg)).resize(2 * radius);
        const alpha = await image.extractChannel('alpha').raw().toBuffer();
        const reach = alpha.reduce((furthest, ink, at) => {
          const [x, y] = [at % (2 * radius), Math.floor(at / (2 * radius))];
          return ink > 127
            ? Math.max(furthest, Math.hypot(x + 0.5 - radius, y + 0.5 - radius))
            : furthest;
        }, 0);
        expect(reach / radius, name).toBeGreaterThan(0.95);
        expect(reach / radius, name).toBeLessThan(1.01);
      }
    });
  },
);

it('lists the sets when asked for one that does not exist', async () => {
  await expect(loadPictureSet('toString' as never)).rejects.toThrow('one of classic, medley');
});
