import type { Colour } from '@sprout-arcade/tile-renderer';
import { SEEDS } from '../../content/expedition/seeds.js';
import { THINGS } from '../../content/expedition/things.js';
import { castLight, type LightSource } from '../../light.js';
import type { Direction } from '../../map/direction.js';
import { cellOf, isWithin, positionOf } from '../../map/grid.js';
import type { Position, World } from '../../world.js';
import type { Hero } from '../bodies.js';
import type { Run } from '../run.js';
import { VISIBLE, type State } from '../state.js';
import { terrainIn, TILES, type Tile } from '../tiles.js';
import { previewOf, type Preview } from './preview.js';
import {
  seenCreature,
  seenThing,
  shownCreatures,
  threatsOf,
  type SeenCreature,
  type SeenThing,
} from './view.js';

/** What the player knows of one cell. */
export interface SceneCell {
  readonly visibility: 'unknown' | 'remembered' | 'visible';
  /** Nothing, where the cell is unknown. */
  readonly terrain: Tile;
  /** The topmost of the hero, a creature, fire, a thing, spores and the terrain. */
  readonly tile: Tile;
  /** A seed's tile has the colour of its kind. */
  readonly thing: Tile | null;
  readonly item: SeenThing | null;
  readonly creature: SeenCreature | null;
  readonly cloud: 'fire' | 'spores' | null;
  /** Black where no light falls, and wherever the cell is not visible. */
  readonly light: Colour;
  /** Whether an attack is about to land here, or fire to spread here. */
  readonly isThreatened: boolean;
  /** Whether the seed being aimed would cover it, or its fire spread to it. */
  readonly preview: 'covered' | 'spread' | null;
}

/** All that a view may draw of the map. It is never rotated: turning it by `heading` is the view's job. */
export interface Scene {
  /** The terrain as it is shown, with spaces where it is unknown. */
  readonly world: World;
  readonly depth: number;
  readonly heading: Direction;
  /** Where a camera should look: at the hero. */
  readonly focus: Position;
  readonly heroes: readonly [Hero];
  readonly creatures: readonly SeenCreature[];
  /** While a seed is aimed, the cursor, and what throwing it there would do. */
  readonly cursor: Position | null;
  readonly preview: Preview | null;
  /** Row by row, from the top. */
  readonly cells: readonly SceneCell[];
}

const UNSEEN: SceneCell = {
  visibility: 'unknown',
  terrain: TILES.nothing,
  tile: TILES.nothing,
  thing: null,
  item: null,
  creature: null,
  cloud: null,
  light: 0,
  isThreatened: false,
  preview: null,
};

const LANTERN: Colour = 0xc8a878;
/** What eyes make of the dark. It is light only in the picture. */
const NIGHT_SIGHT: Colour = 0x283048;
const FLAME = { colour: 0x904818, radius: 1 };

function lightOf(state: State, showsAll: boolean): Uint32Array {
  const { hero, traits, things, fire, clear, sight } = state;
  const own = state.isLanternLit
    ? { colour: LANTERN, radius: traits.lanternRadius }
    : { colour: NIGHT_SIGHT, radius: traits.darkSight };
  const sources: LightSource[] = [
    { x: hero.x, y: hero.y, ...own },
    ...things.flatMap(({ kind, x, y }) => {
      const { glow } = THINGS[kind];
      return glow ? [{ x, y, ...glow }] : [];
    }),
    ...[...fire.keys()]
      .filter((cell) => showsAll || sight[cell] === VISIBLE)
      .map((cell) => ({ ...positionOf(clear, cell), ...FLAME })),
  ];
  const seen = new Set<number>();
  sight.forEach((value, cell) => value === VISIBLE && seen.add(cell));
  return castLight(clear, sources, showsAll ? null : seen);
}

function terrainCells(state: State, showsAll: boolean): SceneCell[] {
  const ground = showsAll ? state.ground : state.remembered;
  const light = lightOf(state, showsAll);
  return Array.from(ground, (code, cell) => {
    if (code === 0) return UNSEEN;
    const terrain = TILES[terrainIn(ground, cell).kind];
    const visibility = showsAll || state.sight[cell] === VISIBLE ? 'visible' : 'remembered';
    return { ...UNSEEN, visibility, terrain, tile: terrain, light: light[cell] ?? 0 };
  });
}

/** What the player may see of a run. To draw one of its beats, pass `{ ...run, state: beat.state }`. */
export function sceneOf(run: Pick<Run, 'state'> & Partial<Run>): Scene {
  const { state, heading = 'north', aim } = run;
  const { grid, hero, depth } = state;
  const showsAll = run.showsAll === true && state.setup.isRelaxed;
  const cells = terrainCells(state, showsAll);
  const creatures = (showsAll ? state.creatures : shownCreatures(state)).map((creature) =>
    seenCreature(state, creature),
  );
  const preview = aim ? previewOf(run, { type: 'throw', ...aim }) : null;

  function mark(at: Position, changes: Partial<SceneCell>): void {
    const index = cellOf(grid, at);
    const cell = cells[index];
    if (cell && cell !== UNSEEN) cells[index] = { ...cell, ...changes };
  }

  function markCloud(cloud: 'fire' | 'spores'): void {
    for (const cell of state[cloud].keys()) {
      if (cells[cell]?.visibility !== 'visible') continue;
      mark(positionOf(grid, cell), { cloud, tile: TILES[cloud] });
    }
  }

  markCloud('spores');
  for (const item of state.things.filter(({ isSeen }) => isSeen || showsAll).map(seenThing)) {
    const tile = TILES[item.kind];
    const thing = item.seed ? { ...tile, foreground: SEEDS[item.seed].colour } : tile;
    mark(item, { item, thing, tile: thing });
  }
  markCloud('fire');
  for (const creature of creatures) mark(creature, { creature, tile: TILES[creature.kind] });
  mark(hero, { tile: TILES.avatar });
  for (const at of threatsOf(state)) mark(at, { isThreatened: true });
  for (const at of preview?.cells ?? []) mark(at, { preview: 'covered' });
  for (const at of preview?.spread ?? []) mark(at, { preview: 'spread' });

  const { width, height } = grid;
  const text = cells.map(({ terrain }) => terrain.character).join('');
  const rows = Array.from({ length: height }, (_, row) =>
    text.slice(row * width, (row + 1) * width),
  );
  const world = { width, height, rows };
  const cursor = aim?.at ?? null;
  return { world, depth, heading, focus: hero, heroes: [hero], creatures, cursor, preview, cells };
}

/** A scene's cell at a position, or undefined beyond its edge. */
export function sceneCellAt({ world, cells }: Scene, at: Position): SceneCell | undefined {
  return isWithin(world, at) ? cells[cellOf(world, at)] : undefined;
}
