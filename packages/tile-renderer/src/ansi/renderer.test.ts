import xterm from '@xterm/headless';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { aimCamera } from '../index.js';
import { frameOf } from '../testing/tiles.js';
import {
  createAnsiRenderer,
  createScreen,
  drawFrame,
  textWidth,
  type Screen,
  type Style,
} from './index.js';

const SIZE = { width: 8, height: 3 };

function screenWith(...writes: Parameters<Screen['write']>[]) {
  const screen = createScreen(SIZE);
  for (const write of writes) screen.write(...write);
  return screen;
}

/** What a real terminal emulator shows after some output. */
async function emulate(output: string) {
  const terminal = new xterm.Terminal({
    cols: SIZE.width,
    rows: SIZE.height,
    allowProposedApi: true,
  });
  await new Promise<void>((resolve) => terminal.write(output, resolve));
  const lines = [0, 1, 2].map((y) => terminal.buffer.active.getLine(y)!);
  return {
    text: lines.map((line) => line.translateToString().trimEnd()),
    backgrounds: lines.map((line) =>
      Array.from({ length: SIZE.width }, (_, x) => line.getCell(x)!.getBgColor()),
    ),
  };
}

const draw = (screen: Screen, depth = 24) => createAnsiRenderer(depth).render(screen);

it('restyling a column adds to its style, and keeps its text', () => {
  const screen = screenWith([0, 0, '芽b', { bold: true }]);
  for (const x of [0, 1, 2, SIZE.width]) screen.restyle(x, 0, { dim: true });
  expect(screen.glyphs).toEqual(screenWith([0, 0, '芽b', { bold: true, dim: true }]).glyphs);
});

describe('the cell diff', () => {
  it('writes nothing for an unchanged screen, and one cell for one change', () => {
    const renderer = createAnsiRenderer(24);
    renderer.render(screenWith([0, 1, 'sprout']));
    expect(renderer.render(screenWith([0, 1, 'sprout']))).toBe('');
    expect(renderer.render(screenWith([0, 1, 'sprOut']))).toBe(
      '\x1b[?2026h\x1b[2;4HO\x1b[0m\x1b[?2026l',
    );
  });

  it('draws everything again after a resize, or when told to', () => {
    const renderer = createAnsiRenderer(24);
    const first = renderer.render(screenWith([0, 0, 'a']));
    renderer.invalidate();
    expect(renderer.render(screenWith([0, 0, 'a']))).toBe(first);
    expect(renderer.render(createScreen({ width: 3, height: 8 }))).toContain('\x1b[2J');
  });

  it('leaves a terminal as a whole redraw would, wide characters included', async () => {
    const write = fc.tuple(
      fc.integer({ min: -2, max: 8 }),
      fc.nat(3),
      fc.constantFrom('a', 'bc d', '熊', '熊猫x', 'e\u0301'),
      fc.constantFrom<Style>({}, { background: 0x204060 }, { background: 0xffcc00, bold: true }),
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(write), { minLength: 2, maxLength: 4 }),
        async (frames) => {
          const renderer = createAnsiRenderer(24);
          const screens = frames.map((writes) => screenWith(...writes));
          const diffed = await emulate(screens.map(renderer.render).join(''));
          expect(diffed).toEqual(await emulate(draw(screens.at(-1)!)));
        },
      ),
    );
  });
});

describe('text', () => {
  it('gives wide characters two columns, and accents none', () => {
    expect(['熊猫', '🍎', 'e\u0301', 'Łódź'].map(textWidth)).toEqual([4, 2, 1, 4]);
  });

  it('never shows half of a wide character', async () => {
    const screen = screenWith([0, 0, '熊猫'], [1, 0, 'x'], [5, 1, 'ab熊']);
    expect((await emulate(draw(screen))).text).toEqual([' x猫', '     ab', '']);
  });

  it('shows control codes, and does not send them', async () => {
    const output = draw(screenWith([0, 0, 'a\x1b[2J\x9b\n\u202e']));
    expect((await emulate(output)).text).toEqual(['a�[2J���', '', '']);
  });
});

describe('colour', () => {
  it('keeps a fading tan from turning olive or pink in 256 colours', () => {
    const indexes = [0xb4a078, 0xaa9678, 0xa08c6e].map(
      (foreground) => /38;5;(\d+)/.exec(draw(screenWith([0, 0, 'x', { foreground }]), 8))![1],
    );
    expect(indexes).toEqual(['179', '137', '137']);
  });

  it.each([
    [24, '0;1;38;2;255;135;0;48;2;44;116;56m'],
    [8, '0;1;38;5;208;48;5;65m'],
    [4, '0;1;93;42m'],
    [1, '0;1m'],
  ])('at %i bits is written as %s', (depth, codes) => {
    const screen = screenWith([
      0,
      0,
      'x',
      { foreground: 0xff8700, background: 0x2c7438, bold: true },
    ]);
    expect(draw(screen, depth)).toContain(`\x1b[${codes}x`);
  });

  it('keeps text visible when its two colours fall on one palette entry', () => {
    const screen = screenWith([0, 0, 'x', { foreground: 0x303030, background: 0x101010 }]);
    expect(draw(screen, 4)).toContain('\x1b[0;90;40mx');
  });
});

it('draws a frame two columns a cell, scrolled by its camera', async () => {
  const frame = frameOf('######', '#...@#');
  const screen = createScreen(SIZE);
  const camera = aimCamera(
    frame,
    { width: 3, height: 2 },
    { maxCellSize: 1, focus: { x: 4, y: 1 } },
  );
  drawFrame(screen, frame, camera, { x: 1, y: 1 });
  const { text, backgrounds } = await emulate(draw(screen));
  expect(text).toEqual(['', ' # # #', ' . @ #']);
  expect(backgrounds[2]!.slice(3, 6)).toEqual([0x000040, 0x000040, 0x808080]);
});
