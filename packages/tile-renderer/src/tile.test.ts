import { describe, expect, it } from 'vitest';
import { createImage, defineTiles } from './index.js';
import { TILES } from './testing/tiles.js';
import { pixelsOf } from './tile.js';

const look = { description: 'thing', foreground: 0, background: 0 };

describe('a tile set', () => {
  it('gives each tile its kind, and freezes it', () => {
    expect(TILES.wall.kind).toBe('wall');
    expect(Object.isFrozen(TILES.wall)).toBe(true);
  });

  it('names two tiles that share a character', () => {
    expect(() =>
      defineTiles({ a: { ...look, character: '#' }, b: { ...look, character: '#' } }),
    ).toThrow('tiles "a" and "b" share the character "#"');
  });

  it.each(['', '##'])('refuses the character %j', (character) => {
    expect(() => defineTiles({ a: { ...look, character } })).toThrow(/exactly one character/);
  });
});

describe('an image', () => {
  const rows = Array<string>(16).fill('.'.repeat(16));

  it('must be 16×16, in colours of its palette', () => {
    expect(() => createImage(rows.slice(1), {})).toThrow('16 rows, not 15');
    expect(() => createImage(rows.with(2, '.'), {})).toThrow('row 3 is 1 wide');
    expect(() => createImage(rows.with(0, 'x'.repeat(16)), {})).toThrow('uses "x"');
  });

  it('gives way to the character when it is missing or of another size', () => {
    expect(pixelsOf(TILES.hero)).toHaveLength(1024);
    expect(pixelsOf(TILES.wall)).toBeNull();
    expect(pixelsOf({ ...TILES.wall, image: { pixels: new Uint8ClampedArray(4) } })).toBeNull();
  });
});
