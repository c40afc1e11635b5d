import { expect, it } from 'vitest';
import { roomOf } from '../testing/tiles.js';
import { createScreen, drawMinimap, minimapSize } from './index.js';

it('open ground is braille dots, and what stands on it is its character', () => {
  const frame = roomOf('..#.  .', '..#.  @', '..##  .', '..##  .');
  const screen = createScreen(minimapSize(frame));
  drawMinimap(screen, frame, { x: 0, y: 0 });
  expect(screen.glyphs.map(({ text }) => text).join('')).toBe('⣿⠘ @');
});
