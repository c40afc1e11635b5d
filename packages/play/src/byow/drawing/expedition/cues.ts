import type { Position } from '@sprout-arcade/byow-core';
import {
  sceneCellAt,
  TERRAIN,
  type Forecast,
  type Hero,
  type Scene,
  type SceneCell,
  type SeenCreature,
  type Status,
  type TerrainKind,
} from '@sprout-arcade/byow-core/expedition';

/** The one thing about a figure that is shown beside it. */
export type Badge = Status | 'windUp' | 'unaware' | 'lured' | 'fleeing';

/** What a picture or a terminal must say of a cell, beyond what is on it. */
export interface Cues {
  /** The hero or creature here. */
  readonly body: Hero | SeenCreature | null;
  readonly badge: Badge | null;
  /** What is about to harm whoever is here. */
  readonly threat: 'attack' | 'fire' | null;
  /** What the seed being aimed would do to the body. */
  readonly forecast: Forecast | null;
  /** Whether that seed would move someone to here. */
  readonly isLanding: boolean;
}

/** Lost turns come first, as they matter most to the next move. */
const SHOWN_STATUSES = ['asleep', 'stunned', 'frozen', 'drowsy', 'held', 'burning'] as const;

const MOOD_BADGES = {
  dozing: 'asleep',
  idle: 'unaware',
  lured: 'lured',
  fleeing: 'fleeing',
  hunting: null,
} as const;

const NEIGHBOURS = [
  [0, 0],
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
] as const;

const isAt = (a: Position | null, b: Position): boolean => a?.x === b.x && a.y === b.y;

function badgeOf(body: Hero | SeenCreature): Badge | null {
  const status = SHOWN_STATUSES.find((name) => body[name] > 0);
  if (body.kind === 'hero') return status ?? null;
  return body.windUp ? 'windUp' : (status ?? MOOD_BADGES[body.mood]);
}

/** An attack may come from out of sight, so whatever fire does not explain is taken for one. */
function threatOn(scene: Scene, { terrain, cloud }: SceneCell, at: Position): Cues['threat'] {
  const isAimedAt = scene.creatures.some(({ aim }) => aim.some((cell) => isAt(cell, at)));
  const isByFire = NEIGHBOURS.some(
    ([x, y]) => sceneCellAt(scene, { x: at.x + x, y: at.y + y })?.cloud === 'fire',
  );
  const canBurn = cloud !== null || TERRAIN[terrain.kind as TerrainKind].fuel !== undefined;
  return !isAimedAt && isByFire && canBurn ? 'fire' : 'attack';
}

/** The cues on the cell at a position. */
export function cuesOn(scene: Scene, cell: SceneCell, at: Position): Cues {
  const body = cell.tile.kind === 'avatar' ? scene.heroes[0] : cell.creature;
  const forecasts = scene.preview?.forecasts;
  return {
    body,
    badge: body && badgeOf(body),
    threat: cell.isThreatened ? threatOn(scene, cell, at) : null,
    forecast: (body && forecasts?.find(({ id }) => id === body.id)) ?? null,
    isLanding: forecasts?.some(({ to }) => isAt(to, at)) ?? false,
  };
}

/** Whether fire or spores are in sight, so that the picture changes by itself. */
export function isFlickering({ cells }: Scene): boolean {
  return cells.some(({ cloud }) => cloud !== null);
}
