import type {
  CreatureKind,
  HeroKind,
  SeenThing,
  ThingKind,
} from '@sprout-arcade/byow-core/expedition';
import type { TileImage } from '@sprout-arcade/tile-renderer';
import { CREATURE_DRAWINGS } from '../creatures.js';
import { exhale, mirror, recolour, type Drawing } from '../drawing.js';
import { THING_DRAWINGS } from '../things.js';
import { HERO_DRAWINGS } from './heroes.js';
import { EMPTY, mapValues, outlined, stamp } from './layers.js';
import { LOWER_CREATURES } from './lower-creatures.js';
import { SEED_EMBLEMS } from './seeds.js';
import { THINGS } from './things.js';
import { UPPER_CREATURES } from './upper-creatures.js';

/** A figure facing right, then left, and the same as it breathes out. */
type Poses = readonly [TileImage, TileImage, TileImage, TileImage];

/** Every loose seed lies in a paper packet, so that none is taken for a creature or a plant. */
const PACKET: Drawing = stamp(
  EMPTY,
  [
    'ftftftftftft', //
    'ffffffffffff',
    ...new Array<string>(10).fill('fnnnnnnnnnnt'),
    'tttttttttttt',
  ],
  2,
  2,
);

/** A stem on a mound of earth, which a planted seed's emblem tops. */
const SPROUT: Drawing = stamp(
  EMPTY,
  [
    '.ll..gG..ll.', //
    '..lgggGggl..',
    '...bbgGbb...',
    '.bbtbbbbbBB.',
    'BbbbbbBbBBBB',
  ],
  2,
  10,
);

function posesOf(drawing: Drawing): Poses {
  const out = exhale(drawing);
  return [outlined(drawing), outlined(mirror(drawing)), outlined(out), outlined(mirror(out))];
}

const FIGURE_DRAWINGS: Readonly<Record<CreatureKind | HeroKind, Drawing>> = {
  ...CREATURE_DRAWINGS,
  ...UPPER_CREATURES,
  ...LOWER_CREATURES,
  ...HERO_DRAWINGS,
};

/** The poses of every creature and hero. */
export const FIGURES = mapValues(FIGURE_DRAWINGS, posesOf);

/** The heroes with the lantern shuttered. Only its glass is this far to the right. */
export const SHUTTERED = mapValues(HERO_DRAWINGS, (drawing) =>
  posesOf(
    stamp(
      drawing,
      recolour(
        drawing.slice(9).map((row) => row.slice(12)),
        { y: 'S', w: 'n' },
      ),
      12,
      9,
    ),
  ),
);

/** The packet of each kind of seed. */
export const PACKETS = mapValues(SEED_EMBLEMS, (emblem) => outlined(stamp(PACKET, emblem, 4, 5)));

const SPROUTS = mapValues(SEED_EMBLEMS, (emblem) => outlined(stamp(SPROUT, emblem, 4, 2)));

const THING_IMAGES: Readonly<Record<ThingKind, TileImage>> = mapValues(
  {
    ...THING_DRAWINGS,
    ...THINGS,
    lastSeed: THING_DRAWINGS.seed,
    seed: stamp(PACKET, SEED_EMBLEMS.grass, 4, 5),
    sprout: SPROUT,
  },
  (drawing) => outlined(drawing),
);

/** The image of a thing. A seed's, loose or planted, shows its kind. */
export function thingImage({ kind, seed }: Pick<SeenThing, 'kind' | 'seed'>): TileImage {
  if (!seed) return THING_IMAGES[kind];
  return (kind === 'sprout' ? SPROUTS : PACKETS)[seed];
}
