import { OPEN, SOLID, type Grid } from '../map/grid.js';
import { IS_SOLID, NOTHING, WALL, type Tile } from '../tiles.js';
import type { Size, World } from '../world.js';

/**
 * A floor being dug. A cell is an index, row by row from the top.
 *
 * Rooms and hallways are laid out on a lattice of nodes, one at every second cell each way. Two
 * things on different nodes therefore always have a wall between them, which is what keeps hallways
 * one tile wide. The lattice stops two cells short of each edge: one for a wall, one left empty.
 */
export class FloorBuilder {
  readonly width: number;
  readonly height: number;
  /** The lattice's extent, in nodes. */
  readonly cols: number;
  readonly rows: number;
  readonly #cells: Uint8Array;

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.cols = Math.floor((width - 3) / 2);
    this.rows = Math.floor((height - 3) / 2);
    this.#cells = new Uint8Array(width * height).fill(NOTHING);
  }

  /** The cell at a node of the lattice. */
  cellOf(col: number, row: number): number {
    return (2 + 2 * row) * this.width + 2 + 2 * col;
  }

  isDug(cell: number): boolean {
    const code = this.#cells[cell];
    return code !== NOTHING && code !== WALL;
  }

  dig(cell: number, tile: Pick<Tile, 'character'>): void {
    this.#cells[cell] = tile.character.charCodeAt(0);
  }

  /** Surrounds every dug cell with walls, corners too, and returns the share of cells in use. */
  buildWalls(): number {
    const { width } = this;
    const cells = this.#cells;
    let used = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      if (!this.isDug(cell)) continue;
      used++;
      // A dug cell on the left has already walled in all but this one's right-hand column.
      const first = this.isDug(cell - 1) ? 1 : -1;
      for (let middle = cell - width; middle <= cell + width; middle += width) {
        for (let near = middle + first; near <= middle + 1; near++) {
          if (cells[near] !== NOTHING) continue;
          cells[near] = WALL;
          used++;
        }
      }
    }
    return used / cells.length;
  }

  /** The finished floor, as text and as a grid. */
  finish(): { world: World; grid: Grid } {
    const { width, height } = this;
    const dug = this.#cells;
    const cells = new Uint8Array(dug.length);
    const rows: string[] = [];
    // Spreading a typed array goes through its iterator, which costs more than all the digging.
    const codes = new Array<number>(width).fill(NOTHING);
    for (let cell = 0; cell < dug.length;) {
      for (let x = 0; x < width; x++, cell++) {
        const code = dug[cell] ?? NOTHING;
        codes[x] = code;
        cells[cell] = IS_SOLID[code] ? SOLID : OPEN;
      }
      rows.push(String.fromCharCode(...codes));
    }
    return { world: { width, height, rows }, grid: { width, height, cells } };
  }
}
