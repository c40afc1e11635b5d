import { startGame } from '@sprout-arcade/play/wordle';
import { createScreen } from '@sprout-arcade/tile-renderer/ansi';
import { expect, it } from 'vitest';
import { boardsSize, drawBoards } from './boards.js';
import { paletteFor } from './tiles.js';

it.each([
  ['שלום', 'ם✓ו✓ל✓ש✓'],
  ['cel·la', 'C✓E✓L✓·L✓A✓'],
  ['mother-in-law', 'M✓O✓T✓H✓E✓R✓-I✓N✓-L✓A✓W✓'],
])('%s is drawn from left to right as %s', (word, row) => {
  const game = { ...startGame('id', 'challenge', [word], { skipMarks: true }), guesses: [word] };
  const screen = createScreen(boardsSize(game));
  drawBoards(screen, { x: 0, y: 0 }, game, paletteFor(true, false));
  const drawn = screen.glyphs.map(({ text }) => text).join('');
  expect(drawn.replace(/[ ▐▌]/g, '')).toContain(row);
});
