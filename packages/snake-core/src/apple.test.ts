import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nthFreeCell } from './apple.js';
import { appleColour, createGame, seededApples, STANDARD_BOARD } from './index.js';
import { gameFrom, play } from './testing/drawing.js';

const topRow = (length: number) => Array.from({ length }, (_, x) => ({ x, y: 0 }));

describe('apple', () => {
  it('lands on the n-th free cell in reading order', () => {
    expect(nthFreeCell(STANDARD_BOARD, topRow(7), 35)).toEqual({ x: 9, y: 2 });
    expect(nthFreeCell(STANDARD_BOARD, topRow(2), 1)).toEqual({ x: 2, y: 0 });
  });

  it('can land on every free cell, and on no other', () => {
    const cells = Array.from({ length: 20 }, (_, i) => ({ x: i % 5, y: Math.floor(i / 5) }));
    fc.assert(
      fc.property(fc.shuffledSubarray(cells), (body) => {
        const free = cells.filter((cell) => !body.includes(cell));
        expect(free.map((_, i) => nthFreeCell({ cols: 5, rows: 4 }, body, i + 1))).toEqual(free);
      }),
    );
  });

  it.each([0, 239, 1.5, NaN])('refuses free cell number %d of 238', (n) => {
    expect(() => nthFreeCell(STANDARD_BOARD, topRow(2), n)).toThrow('from 1 to 238');
  });

  it('is drawn from the first free cell to the last', () => {
    const place = seededApples(1);
    const drawn = Array.from({ length: 60 }, () => place({ cols: 2, rows: 2 }, topRow(1)));
    expect(new Set(drawn.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(['1,0', '0,1', '1,1']));
  });

  it('turns orange after 15 moves and yellow after 30', () => {
    const colours = [0, 14, 15, 29, 30, 999].map((lifeTime) => appleColour({ lifeTime }));
    expect(colours).toEqual(['red', 'red', 'orange', 'orange', 'yellow', 'yellow']);
  });

  it('is followed by a fresh one, placed once the snake has grown', () => {
    expect(play(gameFrom(['@a.', '...'], 40), 'L').apple).toEqual({ x: 2, y: 0, lifeTime: 0 });
  });

  it.each([
    { x: 7, y: 7 },
    { x: 16, y: 0 },
    { x: 0, y: -1 },
    { x: 0.5, y: 0 },
  ])('cannot be placed on ($x, $y), which is no free cell', (cell) => {
    expect(() => createGame(STANDARD_BOARD, () => cell)).toThrow(`(${cell.x}, ${cell.y})`);
  });
});
