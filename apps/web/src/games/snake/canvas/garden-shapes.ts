import { FRUIT, INK, portalColour, WHITE } from '@sprout-arcade/play/snake';
import { APPLE_POINTS } from '@sprout-arcade/snake-core';
import { isGateOpen, type Round, type Tile } from '@sprout-arcade/snake-core/ways';
import type { Shape } from '@sprout-arcade/tile-renderer';
import { edgeOf, STALK } from './palette.js';
import { centreOf, createPen } from './pen.js';

const HEDGE = { edge: 0x1c4222, body: 0x2f7a38, leaf: 0x55a84f } as const;
const PATH = 0xf0dfae;

type Ground = Pick<Round, 'board' | 'tiles'>;

/** Hedges as one shrubbery: each is joined to those on its right and below. */
function hedgeShapes({ board, tiles }: Ground): Shape[] {
  const hedges = tiles.filter((tile) => tile?.kind === 'hedge');
  const layer = (colour: number, width: number): Shape[] =>
    hedges.flatMap((hedge) => {
      const { line, oval } = createPen(centreOf(hedge), {});
      const isHedge = (x: number, y: number): boolean =>
        hedge.x + x < board.cols &&
        tiles[(hedge.y + y) * board.cols + hedge.x + x]?.kind === 'hedge';
      const isBlock = isHedge(1, 0) && isHedge(0, 1) && isHedge(1, 1);
      return [
        line(colour, width, [isHedge(1, 0) ? 1 : 0.01, 0], [0, 0], [0, isHedge(0, 1) ? 1 : 0]),
        ...(isBlock ? [oval(colour, [0.5, 0.5], [0.4, 0.4])] : []),
      ];
    });
  const leaves = hedges.flatMap((hedge) => {
    const { oval } = createPen(centreOf(hedge), { rotation: (3 * hedge.x + 5 * hedge.y) / 7 });
    return [0, 1, 2].map((leaf) => {
      const angle = (2 * Math.PI * leaf) / 3;
      return oval(
        HEDGE.leaf,
        [0.21 * Math.cos(angle), 0.21 * Math.sin(angle)],
        [0.11, 0.055],
        leaf / 3,
      );
    });
  });
  return [...layer(HEDGE.edge, 0.98), ...layer(HEDGE.body, 0.88), ...leaves];
}

function arrowShapes(tile: Tile & { kind: 'one-way' }): Shape[] {
  const { line, oval } = createPen(centreOf(tile), { rotation: (tile.direction + 2) / 4 });
  return [
    oval(PATH, [0, 0], [0.44, 0.44]),
    line(STALK, 0.09, [-0.22, 0], [0.2, 0]),
    line(STALK, 0.09, [0.03, -0.19], [0.23, 0], [0.03, 0.19]),
  ];
}

/** A gate has a bar for each point that its apple is worth, so that colour need not tell gates apart. */
function gateShapes(round: Round, tile: Tile & { kind: 'gate' }): Shape[] {
  const { line, oval } = createPen(centreOf(tile), {});
  const colour = FRUIT[tile.colour];
  const corners = [
    [-0.38, -0.38],
    [0.38, -0.38],
    [0.38, 0.38],
    [-0.38, 0.38],
  ] as const;
  const posts = corners.flatMap((at) => [
    oval(edgeOf(colour), at, [0.12, 0.12]),
    oval(colour, at, [0.085, 0.085]),
  ]);
  if (isGateOpen(round, tile.colour))
    return [{ ...oval(colour, [0, 0], [0.36, 0.36]), opacity: 0.3 }, ...posts];
  const count = APPLE_POINTS[tile.colour];
  const bars = Array.from({ length: count }, (_, bar) => -0.38 + (0.76 * (bar + 1)) / (count + 1));
  const fence = (paint: number, width: number): Shape[] => [
    line(paint, width, ...corners, corners[0]),
    ...bars.map((x) => line(paint, width, [x, -0.38], [x, 0.38])),
  ];
  return [
    {
      ...line(INK, 0.4, [-0.2, -0.2], [0.2, -0.2], [0.2, 0.2], [-0.2, 0.2], [-0.2, -0.2]),
      opacity: 0.55,
    },
    ...fence(edgeOf(colour), 0.16),
    ...fence(colour, 0.1),
    ...posts,
  ];
}

/** What never changes in a garden, and lies under the snake: hedges and one-way paths. */
export function groundShapes(ground: Ground): Shape[] {
  const arrows = ground.tiles.flatMap((tile) =>
    tile?.kind === 'one-way' ? arrowShapes(tile) : [],
  );
  return [...hedgeShapes(ground), ...arrows];
}

/** The gates, as they stand now. */
export function allGateShapes(round: Round): Shape[] {
  return round.tiles.flatMap((tile) => (tile?.kind === 'gate' ? gateShapes(round, tile) : []));
}

/** The portals, which lie over the body that goes into them. Each pair has its own number of dots. */
export function portalShapes({ tiles }: Round): Shape[] {
  return tiles.flatMap((tile) => {
    if (tile?.kind !== 'portal') return [];
    const { oval } = createPen(centreOf(tile), {});
    const colour = portalColour(tile.pair);
    const dots = Array.from({ length: tile.pair + 1 }, (_, dot) => 0.17 * (dot - tile.pair / 2));
    return [
      oval(edgeOf(colour), [0, 0], [0.52, 0.52]),
      oval(colour, [0, 0], [0.47, 0.47]),
      oval(INK, [0, 0], [0.33, 0.33]),
      ...dots.map((x) => oval(WHITE, [x, 0], [0.06, 0.06])),
    ];
  });
}
