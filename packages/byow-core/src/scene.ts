import type { Colour } from '@sprout-arcade/tile-renderer';
import type { Creature } from './creatures.js';
import { lightOf } from './light.js';
import type { Direction } from './map/direction.js';
import { cellOf, isWithin, UNKNOWN } from './map/grid.js';
import { huntersPaths } from './rules/behaviour.js';
import { activeHero, creaturesInSight, type Hero, type State } from './state.js';
import { terrainOf, TILES, type Tile } from './tiles.js';
import type { Position, World } from './world.js';

/** What the players know of one cell. */
export interface SceneCell {
  readonly visibility: 'unknown' | 'remembered' | 'visible';
  /** Nothing, where the cell is unknown. */
  readonly terrain: Tile;
  /** The topmost of a player, a creature, a thing and the terrain. */
  readonly tile: Tile;
  readonly thing: Tile | null;
  readonly creature: Creature | null;
  /** Black where no light falls, and wherever the cell is not visible. */
  readonly light: Colour;
  /** Whether one of the scene's `paths` crosses it. */
  readonly isOnPath: boolean;
  /** Whether a wound-up blow is about to land here. */
  readonly isThreatened: boolean;
}

/** All that a view may show of a state. It is never rotated: turning it by `heading` is the view's job. */
export interface Scene {
  readonly world: World;
  readonly depth: number;
  /** The direction that belongs at the top of the screen. */
  readonly heading: Direction;
  /** Where a camera should look: at the player who acted last. */
  readonly focus: Position;
  readonly heroes: readonly Hero[];
  /** Those that are shown. */
  readonly creatures: readonly Creature[];
  /** Each from a hunter towards its prey. Empty unless paths are switched on. */
  readonly paths: readonly (readonly Position[])[];
  /** Row by row, from the top. */
  readonly cells: readonly SceneCell[];
}

const UNSEEN: SceneCell = {
  visibility: 'unknown',
  terrain: TILES.nothing,
  tile: TILES.nothing,
  thing: null,
  creature: null,
  light: 0,
  isOnPath: false,
  isThreatened: false,
};

function terrainCells(state: State): SceneCell[] {
  const { world, known, showsAll } = state;
  const visible = new Set(state.visible);
  const light = lightOf(state);
  const cells: SceneCell[] = [];
  for (const row of world.rows) {
    for (let x = 0; x < world.width; x++) {
      const cell = cells.length;
      if (!showsAll && known.cells[cell] === UNKNOWN) {
        cells.push(UNSEEN);
        continue;
      }
      const terrain = terrainOf(row.charCodeAt(x)) ?? TILES.nothing;
      const visibility = showsAll || visible.has(cell) ? 'visible' : 'remembered';
      cells.push({ ...UNSEEN, visibility, terrain, tile: terrain, light: light[cell] ?? 0 });
    }
  }
  return cells;
}

/** What the players may see of a state. */
export function sceneOf(state: State): Scene {
  const { world, depth, heading, heroes } = state;
  const creatures = state.showsAll ? state.creatures : creaturesInSight(state);
  const paths = state.showsPaths ? huntersPaths(state) : [];
  const cells = terrainCells(state);

  function mark(position: Position, changes: Partial<SceneCell>): void {
    const index = cellOf(world, position);
    const cell = cells[index];
    if (cell && cell !== UNSEEN) cells[index] = { ...cell, ...changes };
  }

  for (const thing of state.things)
    mark(thing, { thing: TILES[thing.kind], tile: TILES[thing.kind] });
  for (const creature of creatures) mark(creature, { creature, tile: TILES[creature.kind] });
  heroes.forEach((hero, index) => mark(hero, { tile: index === 0 ? TILES.avatar : TILES.partner }));
  for (const cell of paths.flat()) mark(cell, { isOnPath: true });
  for (const cell of state.creatures.flatMap(({ aim }) => aim)) mark(cell, { isThreatened: true });
  return { world, depth, heading, focus: activeHero(state), heroes, creatures, paths, cells };
}

/** A scene's cell at a position, or undefined beyond its edge. */
export function sceneCellAt({ world, cells }: Scene, position: Position): SceneCell | undefined {
  return isWithin(world, position) ? cells[cellOf(world, position)] : undefined;
}
