import type { Position } from '@sprout-arcade/byow-core';
import {
  sceneCellAt,
  type HeroKind,
  type Scene,
  type SceneCell,
  type TerrainKind,
} from '@sprout-arcade/byow-core/expedition';
import {
  cuesOn,
  drawFloor,
  FULL_LIGHT,
  glowOn,
  stepOnScreen,
  type Cues,
  type Look,
} from '@sprout-arcade/play/byow';
import type { Cell, Frame, Tile, TileImage } from '@sprout-arcade/tile-renderer';
import { facesLeft, figureKey, offsetOf, type MapOptions } from '../figures.js';
import { hashOf } from '../tile-variants.js';
import { cycle, layer } from './layers.js';
import { ANIMATIONS, BADGES, forecastBadge, GROUND_MARKS, STATUS_LAYERS } from './overlays.js';
import { FIGURES, SHUTTERED, thingImage } from './sprites.js';
import { GROWTH, NOTHING, pitTile, terrainTile } from './tileset.js';

/** How long each frame of a fire lasts. */
export const FLICKER_MS = 140;

/** What a picture of an Expedition shows besides the scene. */
interface ExpeditionOptions extends MapOptions {
  readonly hero: HeroKind;
  /** Whether the hero's lantern is drawn dark. */
  readonly isShuttered?: boolean;
  /** Counts up every `FLICKER_MS`, for fire and spores. */
  readonly flicker?: number;
  /** The look key's cursor. An aim's own cursor comes first. */
  readonly cursor?: Position | null;
}

/** One cell, and all that drawing it takes. */
interface Spot {
  readonly scene: Scene;
  readonly options: ExpeditionOptions;
  readonly seen: SceneCell;
  readonly at: Position;
  readonly cues: Cues;
}

function cursorOn({ scene, options, at }: Spot): TileImage[] {
  const cursor = scene.cursor ?? options.cursor;
  if (cursor?.x !== at.x || cursor.y !== at.y) return [];
  return GROUND_MARKS[scene.preview?.fault ? 'refused' : 'cursor'];
}

/** The warnings and the aim on a cell, from the bottom up. */
function marksOn(spot: Spot): TileImage[] {
  const { seen, cues } = spot;
  const marks: TileImage[] = [];
  if (seen.preview === 'spread') marks.push(...GROUND_MARKS.spread);
  if (cues.threat) marks.push(...GROUND_MARKS[cues.threat]);
  if (seen.preview === 'covered') marks.push(...GROUND_MARKS.covered);
  if (cues.isLanding) marks.push(...GROUND_MARKS.landing);
  return marks.concat(cursorOn(spot));
}

function groundOn({ scene, options, seen, at, cues }: Spot, look: Look, marks: TileImage[]): Tile {
  const tick = seen.visibility === 'visible' ? options.tick : 0;
  const terrain = seen.terrain.kind as TerrainKind;
  // A shut door is a block, which nothing can be drawn standing on.
  const kind = terrain === 'door' && (cues.body ?? seen.cloud ?? seen.item) ? 'openDoor' : terrain;
  const beyond = kind === 'pit' && stepOnScreen(scene, at, 'north');
  const tile = beyond
    ? pitTile(look, sceneCellAt(scene, beyond)?.terrain.kind !== 'pit')
    : terrainTile(kind, look, at, tick);
  if (!seen.cloud && marks.length === 0) return tile;
  const layers = seen.cloud
    ? [...GROUND_MARKS[seen.cloud === 'fire' ? 'flames' : 'spores'], ...marks]
    : marks;
  const [image, side] = [tile.image, tile.side].map(
    (under) => under && layers.reduce(layer, under),
  );
  return { ...tile, image, side };
}

function frameOf(name: keyof typeof ANIMATIONS, { options, at }: Spot): TileImage | undefined {
  return cycle(ANIMATIONS[name], (options.flicker ?? 0) + hashOf(at));
}

/** A hero or creature, with its statuses, whatever it stands in, and its badge. */
function figureOn(spot: Spot, body: NonNullable<Cues['body']>, growth?: TileImage): TileImage {
  const { scene, options, seen, at, cues } = spot;
  const isHero = body.kind === 'hero';
  const side = facesLeft(scene, at, isHero ? body.facing : undefined) ? 1 : 0;
  const isExhaling = body.frozen === 0 && ((options.tick ?? 0) + body.id) % 2 === 1;
  const poses = isHero
    ? (options.isShuttered ? SHUTTERED : FIGURES)[options.hero]
    : FIGURES[body.kind];
  const figure =
    (isHero ? options.portrait : null) ?? poses[side + (isExhaling ? 2 : 0)] ?? NOTHING;
  // These three show on the body itself.
  const badge =
    cues.badge === 'frozen' || cues.badge === 'held' || cues.badge === 'burning'
      ? null
      : cues.badge;
  return [
    ...(body.frozen > 0 ? STATUS_LAYERS.frozen : []),
    growth,
    ...(body.held > 0 ? STATUS_LAYERS.held : []),
    body.burning > 0 || seen.cloud === 'fire' ? frameOf('burning', spot) : null,
    seen.cloud === 'spores' ? frameOf('spores', spot) : null,
    // The figure hides the cursor on its ground.
    ...cursorOn(spot),
    ((cues.forecast && forecastBadge(cues.forecast)) ?? (badge && BADGES[badge]))?.[side],
  ].reduce<TileImage>(layer, figure);
}

/** All that stands up from a cell, as one image. Marked grass is cut short, so that its mark is seen. */
function standingOn(spot: Spot, isMarked: boolean): TileImage | undefined {
  const { seen, at, cues } = spot;
  const { terrain, item, cloud } = seen;
  const growth =
    terrain.kind === 'grass' || terrain.kind === 'thorns' ? GROWTH[terrain.kind] : undefined;
  if (cues.body) return figureOn(spot, cues.body, growth?.low);
  if (cloud === 'fire')
    return item ? layer(thingImage(item), frameOf('burning', spot)) : frameOf('fire', spot);
  const plant = isMarked || item ? growth?.low : growth && cycle(growth.whole, hashOf(at));
  const still = item
    ? [thingImage(item), ...cursorOn(spot)].reduce(layer, plant ?? NOTHING)
    : plant;
  return cloud ? layer(still ?? NOTHING, frameOf('spores', spot)) : still;
}

/** An Expedition's scene in pixel art, lit and turned as `drawMap` does Classic's. */
export function drawExpeditionMap(scene: Scene, look: Look, options: ExpeditionOptions): Frame {
  return drawFloor(scene, look, (seen, at, lit): Cell => {
    const spot = { scene, options, seen, at, cues: cuesOn(scene, seen, at) };
    const marks = marksOn(spot);
    const ground = groundOn(spot, look, marks);
    const light = marks.length > 0 ? FULL_LIGHT : lit;
    const image = ground.side ? undefined : standingOn(spot, marks.length > 0);
    if (!image) return { tile: ground, light };

    const { body } = spot.cues;
    const isPlant = seen.tile.kind === seen.terrain.kind;
    const key =
      body && (body.kind === 'hero' ? figureKey('hero', 0) : figureKey('creature', body.id));
    const isWounded = seen.creature && seen.creature.health < seen.creature.maxHealth;
    // Thorns hurt, so they are as plain in the dark as a creature is.
    const lifted = seen.tile.kind === 'grass' ? light : glowOn(seen, light);
    return {
      tile: { ...(isPlant ? ground : seen.tile), image },
      light,
      ground,
      glow: seen.cloud === 'fire' ? FULL_LIGHT : lifted,
      offset: key ? offsetOf(options, key, at) : undefined,
      gauge: body && isWounded ? body.health / body.maxHealth : undefined,
    };
  });
}
