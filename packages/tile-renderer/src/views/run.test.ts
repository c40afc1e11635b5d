import fc from 'fast-check';
import { expect, it } from 'vitest';
import { roomOf } from '../testing/tiles.js';
import { dim, lightAt, packCorners } from './lighting.js';
import { createPicture, plot, Raster } from './picture.js';
import { paintRun, placeOf } from './run.js';
import { surfaceAt, texelAt } from './surface.js';

const colour = fc.nat(0xffffff);
const pixels = Uint8ClampedArray.from(
  { length: 1024 },
  (_, byte) => (byte * 37) % 7 && (byte * 91) % 256,
);
const onePixel = () => new Raster(createPicture({ width: 1, height: 1 }));

it('a run paints what the plain functions that it writes out would', () => {
  const lights = fc.oneof(
    fc.tuple(colour, colour, colour, colour),
    colour.map((one) => [one, one, one, one] as const),
  );
  fc.assert(
    fc.property(
      lights,
      fc.nat(255),
      fc.nat(255),
      fc.nat(256),
      ([a, b, c, d], across, down, loss) => {
        const corners = packCorners(a, b, c, d);
        const surface = { ...surfaceAt(roomOf('.'), 0, 0)!, pixels, corners };
        const [fast, plain] = [onePixel(), onePixel()];
        paintRun(fast, surface, 0, Uint16Array.of(placeOf(across, down)), 0, 1, loss);
        const texel = texelAt(pixels, (down >> 4) * 16 + (across >> 4), surface.backdrop);
        plot(plain, 0, texel, dim(lightAt(corners, across, down), loss), 0);
        expect([fast.data, fast.owners]).toEqual([plain.data, plain.owners]);
      },
    ),
    { numRuns: 500 },
  );
});
