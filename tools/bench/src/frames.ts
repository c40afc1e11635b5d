import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { ceilingOf, drawExpeditionMap, drawMap } from '@sprout-arcade/byow-art';
import { createGame, sceneOf } from '@sprout-arcade/byow-core';
import * as expedition from '@sprout-arcade/byow-core/expedition';
import { pointOf } from '@sprout-arcade/play/byow';
import {
  createPicture,
  paintMinimap,
  paintView,
  VIEWS,
  type Frame,
  type Picture,
  type Point,
} from '@sprout-arcade/tile-renderer';
import { median } from './percentile.js';
import { formatTable } from './table.js';

/** The map of a 1280×800 window, at three screen pixels to one of art. */
const FOLLOWING = { width: 427, height: 194 };
const WHOLE_FLOOR = { width: 1280, height: 480 };
const BATCHES = 15;
const FRAMES_A_BATCH = 10;
/** Untimed batches, for the compiler to finish: its threads count as CPU time too. */
const WARM_UP = 5;
/** One refresh of a 60 Hz screen. */
const BUDGET_MS = 1000 / 60;

const TODAY = { createGame, sceneOf, drawMap, paintView, paintMinimap };

/** The functions that lead from a seed to a picture. */
type Release = typeof TODAY;

/** Paints one frame, from a scene to pixels. */
interface Case {
  readonly name: string;
  readonly paint: () => Picture;
}

/** Loads a built checkout of release 1.0.0, where `drawMap` was named `drawGame`. */
async function loadRelease(folder: string): Promise<Release> {
  const load = (file: string): Promise<Release & { drawGame: typeof drawMap }> =>
    import(pathToFileURL(resolve(folder, 'packages', file)).href);
  return {
    ...(await load('byow-core/dist/index.js')),
    ...(await load('tile-renderer/dist/index.js')),
    drawMap: (await load('play/dist/byow/index.js')).drawGame,
  };
}

function viewCases(paint: typeof paintView, draw: () => Frame, focus: Point): Case[] {
  const ceiling = ceilingOf('cellar');
  const middle = { view: 'topDown', focus: { x: 39.5, y: 14.5 } } as const;
  return [
    ...VIEWS.map((view) => ({ name: view, size: FOLLOWING, shot: { view, focus, ceiling } })),
    { name: 'topDown, whole floor', size: WHOLE_FLOOR, shot: middle },
  ].map(({ name, size, shot }) => {
    const picture = createPicture(size);
    return {
      name,
      paint() {
        paint(picture, draw(), shot);
        return picture;
      },
    };
  });
}

/** Classic's first floor, all lit and in view. */
function classicCases(release: Release): Case[] {
  const scene = release.sceneOf({ ...release.createGame(1n).state, showsAll: true });
  const draw = (): Frame => release.drawMap(scene, 'cellar');
  return [
    ...viewCases(release.paintView, draw, pointOf(scene, scene.focus)),
    { name: 'minimap', paint: () => release.paintMinimap(draw()) },
  ];
}

/** An Expedition's first floor with fire on all its bare ground, which is more than any game can burn at once. */
function fireCases(): Case[] {
  const run = expedition.createRun({ seed: '1', isRelaxed: true });
  const unlit = expedition.sceneOf({ ...run, showsAll: true });
  const fire = { cloud: 'fire', tile: expedition.TILES.fire } as const;
  const cells = unlit.cells.map((cell) =>
    cell.tile === cell.terrain && !['wall', 'nothing'].includes(cell.tile.kind)
      ? { ...cell, ...fire }
      : cell,
  );
  const scene = { ...unlit, cells };
  let flicker = 0;
  const draw = (): Frame =>
    drawExpeditionMap(scene, 'cellar', { hero: 'gardener', flicker: flicker++ });
  const { width, height } = scene.world;
  const middle = cells.findIndex(({ cloud }, cell) => cloud && cell >= (width * (height + 1)) / 2);
  return viewCases(paintView, draw, { x: middle % width, y: Math.floor(middle / width) })
    .slice(0, VIEWS.length)
    .map((each) => ({ ...each, name: `${each.name}, on fire` }));
}

function paintedShare({ data }: Picture): string {
  const painted = data.filter((value, byte) => byte % 4 === 3 && value > 0).length;
  if (painted === 0) throw new Error('a view painted nothing');
  return `${Math.round((400 * painted) / data.length)}%`;
}

/** The median CPU time of each case. Their batches take turns, so that a busy spell slows all alike. */
function cpuMsOf(cases: readonly Case[]): number[] {
  const rounds = Array.from({ length: WARM_UP + BATCHES }, () =>
    cases.map(({ paint }) => {
      const before = process.cpuUsage();
      for (let frame = 0; frame < FRAMES_A_BATCH; frame++) paint();
      const { user, system } = process.cpuUsage(before);
      return (user + system) / 1000 / FRAMES_A_BATCH;
    }),
  );
  return cases.map((_, index) => median(rounds.slice(WARM_UP).map((round) => round[index] ?? NaN)));
}

function rowOf(today: Case, earlier?: Case): (string | number)[] {
  const picture = today.paint();
  if (earlier && !isDeepStrictEqual(earlier.paint(), picture))
    throw new Error(`the baseline paints another picture for ${today.name}`);
  const [ms = NaN, earlierMs] = cpuMsOf(earlier ? [today, earlier] : [today]);
  const size = `${picture.width}×${picture.height}`;
  const beside = earlierMs === undefined ? ['–', '–'] : [earlierMs, earlierMs / ms];
  const share = `${Math.round((100 * ms) / BUDGET_MS)}%`;
  return [today.name, size, paintedShare(picture), ms, share, ...beside];
}

/** What one frame costs in each view. `--baseline FOLDER` times 1.0.0 too, which must paint the same pixels. */
export async function runFrames(args: string[]): Promise<void> {
  const { baseline } = parseArgs({ args, options: { baseline: { type: 'string' } } }).values;
  const earlier = baseline ? classicCases(await loadRelease(baseline)) : [];
  const rows = [...classicCases(TODAY), ...fireCases()].map((each, index) =>
    rowOf(each, earlier[index]),
  );
  const heads = ['a frame', 'pixels', 'painted', 'CPU ms', 'of 60 Hz', '1.0.0', '× as fast'];
  console.log(formatTable(heads, rows));
}
