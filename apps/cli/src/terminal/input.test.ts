import { expect, it } from 'vitest';
import { decodeInput, splitUnfinished } from './input.js';

it('names keys as a browser does', () => {
  const keys = ['a', 'Ç', 'ArrowUp', 'ArrowLeft', 'Enter', 'Backspace', 'Ctrl+C', '🍎', 'Escape'];
  expect(decodeInput('aÇ\x1b[A\x1bOD\r\x7f\x03🍎\x1b')).toEqual(keys.map((key) => ({ key })));
});

it('reads the mouse from 0, and only the main button going down as a click', () => {
  expect(decodeInput('\x1b[<35;10;5M\x1b[<0;1;1M\x1b[<0;1;1m\x1b[<64;2;2M')).toEqual([
    { x: 9, y: 4, clicked: false },
    { x: 0, y: 0, clicked: true },
    { x: 0, y: 0, clicked: false },
    { x: 1, y: 1, clicked: false },
  ]);
});

it('types no letter of a function key, a modified arrow or Alt with a key', () => {
  expect(decodeInput('\x1b[15~\x1bOP\x1b[1;5C\x1bd')).toEqual([]);
});

it('holds back a sequence that was cut short', () => {
  expect(splitUnfinished('w\x1b[<35;1')).toEqual(['w', '\x1b[<35;1']);
  expect(splitUnfinished('w\x1b[A')).toEqual(['w\x1b[A', '']);
});

it('reads F2 from the Linux console and from Windows, and types no letter of F1 to F5', () => {
  expect(decodeInput('\x1b[[A\x1b[[B\x1b[[C\x1b[[D\x1b[[Ex')).toEqual([
    { key: 'F2' },
    { key: 'x' },
  ]);
  expect(splitUnfinished('a\x1b[[')).toEqual(['a', '\x1b[[']);
});
