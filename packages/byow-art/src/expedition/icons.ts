import {
  CREATURES,
  THINGS,
  type CharmKind,
  type CreatureKind,
  type HeroKind,
  type SceneCell,
  type SeedKind,
  type Status,
  type TerrainKind,
  type ThingKind,
  type TileKind,
} from '@sprout-arcade/byow-core/expedition';
import type { Look } from '@sprout-arcade/play/byow';
import type { TileImage } from '@sprout-arcade/tile-renderer';
import type { Drawing } from '../drawing.js';
import { BADGE_DRAWINGS } from './badges.js';
import { CARRIED_CHARMS } from './carried-charms.js';
import { EMPTY, layer, mapValues, outlined, stamp } from './layers.js';
import { ANIMATIONS, GROUND_MARKS } from './overlays.js';
import { FIGURES, PACKETS, thingImage } from './sprites.js';
import { GROWTH, NOTHING, pitTile, terrainTile } from './tileset.js';
import { WORN_CHARMS } from './worn-charms.js';

const CHARM_ICONS: Readonly<Record<CharmKind, TileImage>> = mapValues(
  { ...WORN_CHARMS, ...CARRIED_CHARMS },
  (drawing) => outlined(drawing),
);

function doubled(drawing: Drawing): Drawing {
  return drawing.flatMap((row) => new Array<string>(2).fill(row.replace(/./g, '$&$&')));
}

const STATUS_ICONS = mapValues(BADGE_DRAWINGS, (sign) =>
  outlined(stamp(EMPTY, doubled(sign), 3, 3)),
);

function terrainIcon(kind: TerrainKind, look: Look): TileImage {
  const tile = kind === 'pit' ? pitTile(look, true) : terrainTile(kind, look, { x: 0, y: 0 });
  const growth = kind === 'grass' || kind === 'thorns' ? GROWTH[kind].whole[0] : null;
  return layer(tile.side ?? tile.image ?? NOTHING, growth);
}

/** A seed's packet. */
export const seedIcon = (seed: SeedKind): TileImage => PACKETS[seed];

/** A charm's picture. */
export const charmIcon = (charm: CharmKind): TileImage => CHARM_ICONS[charm];

/** A hero, facing right. */
export const heroIcon = (hero: HeroKind): TileImage => FIGURES[hero][0];

/** The sign of a status, large. */
export const statusIcon = (status: Status): TileImage => STATUS_ICONS[status];

/** The image that stands for a kind of tile. For the hero it is the gardener. */
export function kindIcon(kind: TileKind, look: Look): TileImage {
  if (kind === 'avatar') return heroIcon('gardener');
  if (kind === 'fire') return ANIMATIONS.fire[0] ?? NOTHING;
  if (kind === 'spores')
    return [...GROUND_MARKS.spores, ANIMATIONS.spores[0]].reduce<TileImage>(
      layer,
      terrainIcon('ash', look),
    );
  if (kind in CREATURES) return FIGURES[kind as CreatureKind][0];
  if (kind in THINGS) return thingImage({ kind: kind as ThingKind });
  return terrainIcon(kind as TerrainKind, look);
}

/** The image of whatever is on top of a cell. */
export function cellIcon({ tile, item }: SceneCell, look: Look, hero: HeroKind): TileImage {
  if (tile.kind === 'avatar') return heroIcon(hero);
  return tile.kind === item?.kind ? thingImage(item) : kindIcon(tile.kind, look);
}
