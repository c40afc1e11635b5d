import { aimAt, createRun, sceneOf, type Run } from '@sprout-arcade/byow-core/expedition';
import { createScreen } from '@sprout-arcade/tile-renderer/ansi';
import { expect, it } from 'vitest';
import { drawMap } from './map.js';

const AREA = { x: 0, y: 0, width: 40, height: 16 };
const RUN = createRun({ seed: '1' });

function draw(run: Run) {
  const screen = createScreen(AREA);
  const pick = drawMap(screen, AREA, { scene: sceneOf(run), look: 'cellar', cursor: null });
  const inverse = screen.glyphs.findIndex(({ style }) => style.inverse);
  const cursor = inverse < 0 ? null : pick({ x: inverse % 40, y: Math.floor(inverse / 40) });
  return { text: screen.glyphs.map(({ text }) => text).join(''), cursor };
}

it('shows an Expedition’s aim as a cursor, and marks the cells that it covers', () => {
  const { x, y } = sceneOf(RUN).focus;
  const [before, aiming] = [draw(RUN), draw(aimAt(RUN, 0, { x, y }).run)];
  expect([before.cursor, aiming.cursor]).toEqual([null, { x, y }]);
  expect([before.text.includes('@ '), aiming.text.includes('@*')]).toEqual([true, true]);
});
