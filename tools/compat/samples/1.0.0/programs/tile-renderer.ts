import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  addLights,
  aimCamera,
  createFrame,
  createImage,
  createPicture,
  cssColour,
  defineTiles,
  frameToText,
  IMAGE_SIZE,
  locateCell,
  mixColours,
  paintMinimap,
  paintView,
  pickCell,
  pickTile,
  rotateFrame,
  rotatePoint,
  VIEWS,
} from '@sprout-arcade/tile-renderer';
import {
  createAnsiRenderer,
  createScreen,
  drawFrame,
  drawMinimap,
  minimapSize,
  printable,
  textWidth,
} from '@sprout-arcade/tile-renderer/ansi';
import { createCanvasRenderer, showPicture } from '@sprout-arcade/tile-renderer/canvas';
import { match } from '../support/match.js';

const image = createImage(Array<string>(IMAGE_SIZE).fill('r'.repeat(16)), { r: 0xff0000 });
const colours = { foreground: 0xffffff, background: 0x004000 };
const tiles = defineTiles({
  wall: { character: '#', description: 'wall', ...colours, image, side: image },
  grass: { character: '.', description: 'grass', ...colours },
});
const frame = createFrame(
  { cols: 3, rows: 1 },
  (x) => ({ tile: x === 2 ? tiles.wall : tiles.grass }),
  [{ type: 'oval', colour: 0, centre: { x: 0.5, y: 0.5 }, radiusX: 0.1, radiusY: 0.1 }],
);

await test('a frame is written, turned and picked from', () => {
  assert.equal(frameToText(frame), '..#');
  assert.equal(frameToText(rotateFrame(frame, 2)), '#..');
  match(rotatePoint(frame, { x: 0, y: 0 }, 2), { x: 2, y: 0 });
  const camera = aimCamera(
    frame,
    { width: 300, height: 100 },
    { focus: { x: 0, y: 0 }, minCellSize: 1, maxCellSize: 200 },
  );
  match(camera, { width: 300, height: 100, cellSize: 100, origin: { x: 0, y: 0 } });
  match(pickTile(frame, camera, { x: 250, y: 50 }), { x: 2, y: 0, tile: { kind: 'wall' } });
});

await test('colours are mixed', () => {
  assert.equal(cssColour(mixColours(0, 0x204060, 0.5)), '#102030');
  assert.equal(addLights(0x100000, 0x000020), 0x100020);
});

await test('a view is painted, and its pixels lead back to cells', () => {
  assert.deepEqual(VIEWS, ['topDown', 'isometric', 'firstPerson']);
  const picture = createPicture({ width: 48, height: 16 });
  const shot = { view: 'topDown', focus: { x: 1, y: 0 }, heading: 0, ceiling: image } as const;
  paintView(picture, frame, shot);
  match([...picture.data.slice(-4)], [Number, 0, 0, 255]);
  const pixel = locateCell(picture, { x: 2, y: 0 }, shot);
  assert.ok(pixel);
  match(pickCell(picture, frame, pixel), { x: 2, y: 0 });
  match(paintMinimap(frame), { width: 3, height: 1 });
});

await test('a terminal is sent only what changed', () => {
  assert.deepEqual([textWidth('字a'), printable('\x1b')], [3, '\uFFFD']);
  const screen = createScreen({ width: 8, height: 3 });
  drawFrame(screen, frame, aimCamera(frame, { width: 3, height: 1 }), {
    x: 0,
    y: 0,
    spell: ({ kind }) => kind.slice(0, 2),
  });
  drawMinimap(screen, frame, { x: 0, y: 1 }, { x: 0, y: 0 });
  match(minimapSize(frame), { width: 2, height: 1 });
  assert.equal(screen.write(0, 2, 'Hi', { bold: true }), 2);
  screen.restyle(0, 2, { underline: true });
  match(screen.glyphs[16], { text: 'H', style: { underline: true } });
  const renderer = createAnsiRenderer(24);
  assert.match(renderer.render(screen), /grgrwa.*\..*H/s);
  assert.equal(renderer.render(screen), '');
  renderer.invalidate();
  assert.match(renderer.render(screen), /H/);
});

await test('the canvas entry loads, though only a browser can call it', () => {
  match([createCanvasRenderer, showPicture], [Function, Function]);
});
