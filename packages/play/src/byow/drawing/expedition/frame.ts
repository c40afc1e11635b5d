import type { Position } from '@sprout-arcade/byow-core';
import {
  TILES,
  type Scene,
  type SceneCell,
  type SeedKind,
  type TerrainKind,
  type Tile,
  type TileKind,
} from '@sprout-arcade/byow-core/expedition';
import type { Cell, Colour, Frame } from '@sprout-arcade/tile-renderer';
import type { Look } from '../../storage/look-settings.js';
import { drawFloor, FULL_LIGHT, glowOn } from '../floor-frame.js';
import { groundTile, HIGHLIGHT, PALETTES, terrainTilesOf, THREAT_COLOURS } from '../palettes.js';
import { cuesOn, type Badge, type Cues } from './cues.js';

const BACKGROUNDS = {
  attack: THREAT_COLOURS.background,
  fire: 0x8a3c10,
  covered: 0x1c6480,
  spread: 0x5c4410,
  flames: 0xb03808,
  spores: 0x5a2c78,
  pit: 0,
};
const FLAME_COLOURS = [0xffe060, 0xffa030, 0xffc040];

const BADGE_MARKS: Readonly<Record<Badge, string>> = {
  asleep: 'z',
  drowsy: 'z',
  stunned: '%',
  frozen: '%',
  held: '&',
  burning: '^',
  windUp: '!',
  unaware: '?',
  lured: '?',
  fleeing: '>',
};

/** Where it can be, a seed's mark is the glyph of what it makes. */
const SEED_MARKS: Readonly<Record<SeedKind, string>> = {
  flame: '^',
  thorn: '&',
  puff: '±',
  vine: '/',
  gust: '>',
  dew: '~',
  spark: '%',
  frost: '_',
  glow: '¤',
  grass: ';',
  lure: '§',
  mend: '+',
};

/** The tile of each of Expedition's terrains in a look, without images. */
export function expeditionTerrainOf(look: Look): Readonly<Record<TerrainKind, Tile>> {
  const palette = PALETTES[look];
  const { wall, floor, boards, moss, water, hallway, door } = terrainTilesOf(palette);
  const own = (kind: TerrainKind, ground = TILES[kind].foreground): Tile => ({
    ...groundTile(TILES[kind], ground),
    foreground: TILES[kind].foreground,
  });
  const shared = { wall, floor, boards, moss, water, hallway, door } as Record<TerrainKind, Tile>;
  return {
    ...shared,
    nothing: TILES.nothing,
    openDoor: own('openDoor', palette.ground.boards),
    gate: own('gate'),
    grass: own('grass'),
    thorns: own('thorns'),
    ice: own('ice'),
    ash: own('ash', 0x484440),
    pit: { ...TILES.pit, background: BACKGROUNDS.pit },
  };
}

function backgroundOf(
  { cloud, preview }: SceneCell,
  { threat, isLanding }: Cues,
): Colour | undefined {
  const name = threat ?? (isLanding ? 'covered' : preview) ?? (cloud === 'fire' ? 'flames' : cloud);
  return name ? BACKGROUNDS[name] : undefined;
}

/** An Expedition's scene in coloured characters. Fire changes its colour as `flicker` counts up. */
export function drawExpedition(scene: Scene, look: Look, flicker = 0): Frame {
  const terrains: Partial<Record<TileKind, Tile>> = expeditionTerrainOf(look);
  return drawFloor(scene, look, (seen, at, lit): Cell => {
    const background = backgroundOf(seen, cuesOn(scene, seen, at));
    const terrain = terrains[seen.terrain.kind] ?? seen.terrain;
    const ground =
      background === undefined ? terrain : { ...terrain, foreground: HIGHLIGHT, background };
    const light = background === undefined ? lit : FULL_LIGHT;
    if (seen.tile.kind === seen.terrain.kind) return { tile: ground, light };
    const flame = FLAME_COLOURS[(flicker + at.x + 2 * at.y) % FLAME_COLOURS.length] ?? HIGHLIGHT;
    const tile = seen.tile.kind === 'fire' ? { ...seen.tile, foreground: flame } : seen.tile;
    return { tile, ground, light, glow: glowOn(seen, light) };
  });
}

/** The character that goes beside a cell's glyph in a terminal, so that nothing is told by colour alone. */
export function markOn(scene: Scene, cell: SceneCell, at: Position): string | null {
  const { body, badge, threat, forecast, isLanding } = cuesOn(scene, cell, at);
  if (forecast?.isFatal) return '†';
  if (threat === 'attack') return '!';
  if (isLanding) return '<';
  if (cell.preview) return cell.preview === 'covered' ? '*' : '·';
  if (threat) return '!';
  if (cell.cloud && cell.tile.kind !== 'fire') return TILES[cell.cloud].character;
  if (body) return badge && BADGE_MARKS[badge];
  return cell.item?.seed && !cell.cloud ? SEED_MARKS[cell.item.seed] : null;
}
