import { ceilingOf, drawMap } from '@sprout-arcade/byow-art';
import { createGame, sceneOf } from '@sprout-arcade/byow-core';
import { pointOf } from '@sprout-arcade/play/byow';
import {
  createPicture,
  paintMinimap,
  paintView,
  VIEWS,
  type Picture,
} from '@sprout-arcade/tile-renderer';
import { median } from './percentile.js';
import { formatTable } from './table.js';

/** The map of a 1280×800 window, at three screen pixels to one of art. */
const FOLLOWING = { width: 427, height: 194 };
const WHOLE_FLOOR = { width: 1280, height: 480 };
const BATCHES = 7;
const FRAMES_A_BATCH = 20;
/** The baseline: one refresh of a 60 Hz screen. */
const BUDGET_MS = 1000 / 60;

function paintedShare({ data }: Picture): string {
  const painted = data.filter((value, byte) => byte % 4 === 3 && value > 0).length;
  if (painted === 0) throw new Error('a view painted nothing');
  return `${Math.round((400 * painted) / data.length)}%`;
}

/** The median over some batches, after one that warms up the compiler. */
function cpuMsOf(work: () => unknown): number {
  const batches = Array.from({ length: BATCHES + 1 }, () => {
    const before = process.cpuUsage();
    for (let frame = 0; frame < FRAMES_A_BATCH; frame++) work();
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / FRAMES_A_BATCH;
  });
  return median(batches.slice(1));
}

/** What one frame costs in each view, from a scene to pixels, with the whole floor lit and in view. */
export function runFrames(): void {
  const scene = sceneOf({ ...createGame(1n).state, showsAll: true });
  const focus = pointOf(scene, scene.focus);
  const ceiling = ceilingOf('cellar');
  const cases = [
    ...VIEWS.map((view) => ({ name: view, size: FOLLOWING, shot: { view, focus, ceiling } })),
    {
      name: 'topDown, whole floor',
      size: WHOLE_FLOOR,
      shot: { view: 'topDown', focus: { x: 39.5, y: 14.5 } } as const,
    },
  ].map(({ name, size, shot }) => {
    const picture = createPicture(size);
    const paint = (): Picture => {
      paintView(picture, drawMap(scene, 'cellar'), shot);
      return picture;
    };
    return { name, paint };
  });
  const all = [...cases, { name: 'minimap', paint: () => paintMinimap(drawMap(scene, 'cellar')) }];

  const rows = all.map(({ name, paint }) => {
    const picture = paint();
    const ms = cpuMsOf(paint);
    const size = `${picture.width}×${picture.height}`;
    return [name, size, paintedShare(picture), ms, `${Math.round((100 * ms) / BUDGET_MS)}%`];
  });
  console.log(formatTable(['a frame', 'pixels', 'painted', 'CPU ms', 'of 60 Hz'], rows));
}
