import type { Forecast } from '@sprout-arcade/byow-core/expedition';
import { IMAGE_SIZE, type TileImage } from '@sprout-arcade/tile-renderer';
import { mirror, recolour, type Drawing } from '../drawing.js';
import { THREAT_IMAGE } from '../tileset.js';
import { BADGE_DRAWINGS, DIGITS } from './badges.js';
import { FLAMES, WISPS } from './clouds.js';
import { EMPTY, mapValues, outlined, plain, sink, stamp, wash } from './layers.js';

/** The most that a forecast's two digits can show. */
const LARGEST_NUMBER = 99;

/** A drawing from its top left quarter, which is reflected into the other three. */
function fromQuarter(quarter: Drawing): Drawing {
  const corner = stamp(EMPTY, quarter, 0, 0);
  const half = stamp(corner, mirror(corner), 0, 0);
  return stamp(half, half.toReversed(), 0, 0);
}

const BRACKETS = fromQuarter(['yyyyyk', 'yyyyyk', 'yykkkk', 'yyk', 'yyk', 'kkk']);
const SMALL_FLAME = ['..R.', '.RR.', '.RRR', 'RRyR', 'RyyR', '.RR.'];

/** What is laid over the ground, each a wash and then lines, so that none is told by its colour alone. */
export const GROUND_MARKS = {
  attack: [THREAT_IMAGE],
  fire: [
    wash(0xe8501c, 0.6),
    plain(fromQuarter(['yyyyyyyy', 'y', 'y', 'y...o', 'y..oyo', 'y...o', 'y', 'y'])),
  ],
  covered: [
    wash(0xb8f4ff, 0.35),
    plain(fromQuarter(['cccccccc', ...new Array<string>(7).fill('c')])),
  ],
  spread: [
    wash(0xf08020, 0.55),
    plain(stamp(fromQuarter(['yy..yy', 'y', '', '', 'y', 'y']), SMALL_FLAME, 6, 5)),
  ],
  landing: [
    plain(fromQuarter(['', '', '......ww', '....wwkk', '...wkk', '...wk', '..wk', '..wk...w'])),
  ],
  cursor: [plain(BRACKETS)],
  refused: [plain(recolour(BRACKETS, { y: 'r' }))],
  flames: [wash(0x701c08, 0.65)],
  spores: [wash(0xb060f0, 0.55)],
} satisfies Record<string, readonly TileImage[]>;

const FIRE = [...Object.values(FLAMES), ...Object.values(FLAMES).map(mirror)];

/** The frames of what moves by itself: a fire, the flames at someone's feet, and spores. */
export const ANIMATIONS = {
  fire: FIRE.map(plain),
  burning: FIRE.map((frame) => plain(sink(frame, 5))),
  spores: WISPS.spores.map((_, risen, rows) =>
    plain([...rows.slice(risen), ...rows.slice(0, risen)]),
  ),
};

/** What is laid over a figure with a status that shows on the body. */
export const STATUS_LAYERS = {
  frozen: [wash(0x9fe0ff, 0.55), plain(WISPS.ice)],
  held: [outlined(WISPS.vines)],
};

/** A small sign in a figure's top left corner, and in its top right: whichever is behind its head. */
function inCorners(sign: Drawing): readonly [TileImage, TileImage] {
  const right = IMAGE_SIZE - 1 - (sign[0]?.length ?? 0);
  return [outlined(stamp(EMPTY, sign, 1, 1)), outlined(stamp(EMPTY, sign, right, 1))];
}

/** Each badge, in either corner. */
export const BADGES = mapValues(BADGE_DRAWINGS, inCorners);

/** A number on a plate: red for damage, and green for healing. */
function plateOf(damage: number): Drawing {
  const digits = Array.from(String(Math.min(Math.abs(damage), LARGEST_NUMBER)), Number);
  const rows = DIGITS.map(
    (row) => `.${digits.map((digit) => row.slice(4 * digit, 4 * digit + 4)).join('')}`,
  );
  const margin = '.'.repeat(4 * digits.length + 1);
  return recolour([margin, ...rows, margin], { '.': damage > 0 ? 'R' : 'G' });
}

/** The plates made so far, of which there can be about 200. */
const PLATES = new Map<number, readonly [TileImage, TileImage]>();

/** What a forecast shows in either corner: a skull, a number, or the status that it gives. */
export function forecastBadge(forecast: Forecast): readonly [TileImage, TileImage] | undefined {
  const { isFatal, damage, statuses } = forecast;
  if (isFatal) return BADGES.fatal;
  const [status] = Object.keys(statuses) as (keyof typeof statuses)[];
  if (damage === 0) return status && BADGES[status];
  const plate = PLATES.get(damage) ?? inCorners(plateOf(damage));
  PLATES.set(damage, plate);
  return plate;
}
