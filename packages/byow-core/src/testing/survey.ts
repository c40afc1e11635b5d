import { isBoundaryTile, isGroundTile, type Tile } from '../tiles.js';

/** Measures a world from its tiles alone, slowly and plainly. Cells are numbered column by column. */
export function survey(columns: Tile[][]) {
  const [width, height] = [columns.length, columns[0]!.length];
  const tiles = columns.flat();
  const cells = tiles.map((_, cell) => cell);
  const isGround = (cell: number) => cell in tiles && isGroundTile(tiles[cell]!);
  const sides = (cell: number) => [cell + 1, cell + height, cell - 1, cell - height];
  const around = (cell: number) =>
    sides(cell).concat([-1, 1].flatMap((up) => [cell + up - height, cell + up + height]));
  const ground = cells.filter(isGround);
  const walls = cells.filter((cell) => isBoundaryTile(tiles[cell]!));

  function pieces(members: number[], neighbours = sides): number[] {
    const left = new Set(members);
    const sizes = [];
    for (const first of left) {
      const piece = new Set([first]);
      for (const cell of piece) {
        left.delete(cell);
        for (const next of neighbours(cell)) if (left.has(next)) piece.add(next);
      }
      sizes.push(piece.size);
    }
    return sizes;
  }

  const isOnEdge = (cell: number) =>
    cell < height || cell >= (width - 1) * height || [0, height - 1].includes(cell % height);
  const hallway = ground.filter((cell) => ['hallway', 'door'].includes(tiles[cell]!.kind));
  const inHallway = new Set(hallway);
  const corners = (cell: number) =>
    sides(cell)
      .map((side, index) => [side, sides(cell)[(index + 1) % 4]!] as const)
      .filter(([a, b]) => isGround(a) && isGround(b));
  const rooms = pieces(ground.filter((cell) => !inHallway.has(cell)));

  // With each room shrunk to a point, a connected map has edges − vertices + 1 independent loops.
  const edges = hallway
    .flatMap((cell) => sides(cell).filter(isGround))
    .reduce((sum, next) => sum + (inHallway.has(next) ? 0.5 : 1), 0);

  return {
    rooms,
    hallways: pieces(hallway).length,
    turns: hallway.filter((cell) => corners(cell).length > 0).length,
    loops: edges - (hallway.length + rooms.length) + 1,
    used: (ground.length + walls.length) / tiles.length,
    faults: {
      cutOff: pieces(ground).length - 1,
      onEdge: [...ground, ...walls].filter(isOnEdge).length,
      leaks: ground.filter((cell) => around(cell).some((near) => tiles[near]?.kind === 'nothing'))
        .length,
      deadEnds: ground.filter((cell) => sides(cell).filter(isGround).length < 2).length,
      strayWalls: walls.filter((cell) => !around(cell).some(isGround)).length,
      wideHallways: hallway.filter((cell) => corners(cell).some(([a, b]) => isGround(a + b - cell)))
        .length,
    },
  };
}
