import {
  aimAt,
  CHARMS,
  createRun,
  HEROES,
  sceneCellAt,
  sceneOf,
  SEEDS,
  STATUSES,
  TILES,
  type Scene,
  type SceneCell,
} from '@sprout-arcade/byow-core/expedition';
import { drawExpedition, LOOKS, pointOf } from '@sprout-arcade/play/byow';
import {
  createPicture,
  frameToText,
  paintView,
  VIEWS,
  type ViewName,
} from '@sprout-arcade/tile-renderer';
import { expect, test } from 'vitest';
import {
  charmIcon,
  drawExpeditionMap,
  heroIcon,
  kindIcon,
  seedIcon,
  statusIcon,
} from '../index.js';

type Options = Partial<Parameters<typeof drawExpeditionMap>[2]>;

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table)[];

const RUN = createRun({ seed: '1', isRelaxed: true });
const WHOLE = sceneOf({ ...RUN, showsAll: true });
const FOE = {
  ...WHOLE.creatures[0]!,
  mood: 'hunting',
  asleep: 0,
  health: 5,
  maxHealth: 5,
} as const;
const BARE = {
  ...sceneCellAt(WHOLE, WHOLE.focus)!,
  terrain: TILES.moss,
  tile: TILES.moss,
  item: null,
};
const MIDDLE = { x: 1, y: 1 };

/** A patch of moss, three cells square, with some changes to its middle. */
function patch(changes: Partial<SceneCell>, more: Partial<Scene> = {}): Scene {
  const cells = Array.from({ length: 9 }, (_, cell) =>
    cell === 4 ? { ...BARE, ...changes } : BARE,
  );
  return {
    ...WHOLE,
    world: { width: 3, height: 3, rows: [] },
    focus: { x: 1, y: 0 },
    cells,
    ...more,
  };
}

function pixelsOf(scene: Scene, view: ViewName, options: Options = {}) {
  const picture = createPicture({ width: 64, height: 64 });
  const frame = drawExpeditionMap(scene, 'cellar', { hero: 'knight', ...options });
  paintView(picture, frame, { view, focus: pointOf(scene, scene.focus) });
  return picture.data.join();
}

const foe = (changes = {}) => ({ creature: { ...FOE, ...changes }, tile: TILES[FOE.kind] });
const forecasting = (changes: object) =>
  patch(foe(), {
    preview: {
      fault: null,
      cells: [],
      spread: [],
      lured: [],
      forecasts: [
        {
          who: FOE.kind,
          id: FOE.id,
          at: MIDDLE,
          damage: 0,
          isFatal: false,
          statuses: {},
          to: null,
          ...changes,
        },
      ],
    },
  });

test.each(LOOKS)('in the %s look, everything has an icon of its own', (look) => {
  // The general icons of a seed and of the hero are those of one kind.
  const kinds = keysOf(TILES).filter((kind) => !['nothing', 'seed', 'avatar'].includes(kind));
  const icons = [
    ...kinds.map((kind) => kindIcon(kind, look)),
    ...keysOf(SEEDS).map(seedIcon),
    ...keysOf(CHARMS).map(charmIcon),
    ...keysOf(HEROES).map(heroIcon),
    ...STATUSES.map(statusIcon),
  ];
  expect(icons.filter(({ pixels }) => !pixels.includes(255))).toEqual([]);
  expect(new Set(icons.map(({ pixels }) => pixels.join())).size).toBe(icons.length);
});

test.each(LOOKS)(
  'in the %s look, a floor is all in pictures, and spells what a terminal shows',
  (look) => {
    const frame = drawExpeditionMap(WHOLE, look, { hero: 'hunter' });
    expect(frame.cells.filter(({ tile, light }) => light !== 0 && !tile.image)).toEqual([]);
    expect(frameToText(frame)).toBe(frameToText(drawExpedition(WHOLE, look)));
  },
);

test.each(VIEWS)('in the %s view, no two things that a cell can say look alike', (view) => {
  const terrains = ['door', 'openDoor', 'gate', 'grass', 'thorns', 'ice', 'ash', 'pit'] as const;
  const scenes = [
    patch({}),
    ...terrains.map((kind) => patch({ terrain: TILES[kind], tile: TILES[kind] })),
    ...(['fire', 'spores'] as const).map((cloud) => patch({ cloud, tile: TILES[cloud] })),
    ...(['seed', 'sprout'] as const).flatMap((kind) =>
      keysOf(SEEDS).map((seed) => patch({ item: { ...MIDDLE, kind, seed }, tile: TILES[kind] })),
    ),
    patch({ isThreatened: true }),
    patch({ preview: 'covered' }),
    patch({ preview: 'spread' }),
    patch({}, { cursor: MIDDLE }),
    patch(
      {},
      {
        cursor: MIDDLE,
        preview: { fault: 'out-of-range', cells: [], spread: [], forecasts: [], lured: [] },
      },
    ),
    patch(foe()),
    patch(foe(), { cursor: MIDDLE }),
    patch({ ...foe(), cloud: 'spores' }),
    patch(foe({ health: 2 })),
    patch(foe({ windUp: { shape: 'line', reach: 1 } })),
    ...STATUSES.map((status) => patch(foe({ [status]: 2 }))),
    ...['idle', 'lured', 'fleeing'].map((mood) => patch(foe({ mood }))),
    ...[3, 8, 12, -8].map((damage) => forecasting({ damage })),
    forecasting({ isFatal: true }),
    forecasting({ to: { x: 1, y: 2 } }),
  ];
  expect(new Set(scenes.map((scene) => pixelsOf(scene, view))).size).toBe(scenes.length);
});

test.each(VIEWS)('in the %s view, fire moves with the flicker, and a creature does not', (view) => {
  const movesIn = (scene: Scene) => pixelsOf(scene, view) !== pixelsOf(scene, view, { flicker: 1 });
  expect([patch({ cloud: 'fire', tile: TILES.fire }), patch(foe())].map(movesIn)).toEqual([
    true,
    false,
  ]);
});

test('a real aim shows in the picture, and so does a shuttered lantern', () => {
  const pictures = [
    pixelsOf(sceneOf(RUN), 'topDown'),
    pixelsOf(sceneOf(RUN), 'topDown', { isShuttered: true }),
    pixelsOf(sceneOf(aimAt(RUN, 0, WHOLE.focus).run), 'topDown'),
  ];
  expect(new Set(pictures).size).toBe(3);
});
