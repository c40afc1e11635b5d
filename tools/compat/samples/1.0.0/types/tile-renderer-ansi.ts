import type {
  Camera,
  Colour,
  Frame,
  FrameSize,
  Point,
  Tile,
  Viewport,
} from '@sprout-arcade/tile-renderer';
import type {
  AnsiRenderer,
  FramePlacement,
  Glyph,
  Screen,
  Style,
  createAnsiRenderer,
  createScreen,
  drawFrame,
  drawMinimap,
  minimapSize,
  printable,
  textWidth,
} from '@sprout-arcade/tile-renderer/ansi';
import type { Builds, Reads } from '../support/shapes.js';

/** A program's own kind of tile. */
type Own = Tile<'wall'> & { isSolid: boolean };

export type Types = [
  Reads<AnsiRenderer, { render: (screen: Screen) => string; invalidate: () => void }>,
  Builds<FramePlacement<Own>, Point & { spell?: (tile: Own) => string }>,
  Reads<Glyph, { text: string; style: Style }>,
  Reads<
    Screen,
    Viewport & {
      glyphs: readonly Glyph[];
      write: (x: number, y: number, text: string, style?: Style) => number;
      restyle: (x: number, y: number, style: Style) => void;
    }
  >,
  Builds<
    Style,
    {
      foreground?: Colour;
      background?: Colour;
      bold?: boolean;
      dim?: boolean;
      underline?: boolean;
      inverse?: boolean;
    }
  >,
];

export type Values = [
  Reads<typeof createAnsiRenderer, (colourDepth: number) => AnsiRenderer>,
  Reads<typeof createScreen, (viewport: Viewport) => Screen>,
  Reads<
    typeof drawFrame,
    <T extends Tile>(
      screen: Screen,
      frame: Frame<T>,
      camera: Camera,
      placement: FramePlacement<T>,
    ) => void
  >,
  Reads<typeof drawMinimap, (screen: Screen, frame: Frame, at: Point, focus?: Point) => void>,
  Reads<typeof minimapSize, (frameSize: FrameSize) => Viewport>,
  Reads<typeof printable, (text: string) => string>,
  Reads<typeof textWidth, (text: string) => number>,
];
