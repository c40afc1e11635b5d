import { MENU_MODES, startGame } from '@sprout-arcade/play/wordle';
import { createScreen } from '@sprout-arcade/tile-renderer/ansi';
import { MODES } from '@sprout-arcade/wordle-core';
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

it.each(MENU_MODES)('every board of $kind is inside the room that they ask for', ({ kind }) => {
  const { boards } = MODES[kind];
  const answers = Array.from('lmnrstfw'.slice(0, boards), (letter) => `${letter}ight`);
  const game = { ...startGame('id', kind, answers), guesses: ['crazy'] };
  const screen = createScreen(boardsSize(game));
  drawBoards(screen, { x: 0, y: 0 }, game, paletteFor(true, false));
  expect(screen.glyphs.filter(({ text }) => text === 'Y')).toHaveLength(boards);
});
