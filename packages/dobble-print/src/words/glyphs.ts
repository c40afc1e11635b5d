import type { Glyph } from 'fontkit';
import { EM } from '../artwork.js';
import type { ShapedRun } from './typeface.js';

export type Edges = [left: number, top: number, right: number, bottom: number];

/** A glyph, one colour of an emoji, or a rule: its path data and the rectangle round it. */
export interface Mark {
  readonly path: string;
  readonly edges: Edges;
  /** `#rrggbb`, for a mark that does not take the text's ink. */
  readonly fill?: string;
}

type Layer = NonNullable<Glyph['layers']>[number];

/** A shape has no opacity, so a translucent layer is given the colour that it has on white. */
function hexOf({ red, green, blue, alpha }: Layer['color']): string {
  const channels = [red, green, blue].map((value) => 255 - ((255 - value) * alpha) / 255);
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('')}`;
}

const layersOf = (glyph: Glyph): readonly { glyph: Glyph; color?: Layer['color'] }[] =>
  glyph.layers ?? [{ glyph }];

/** The marks of a run whose line starts at (`left`, `baseline`), in the order in which they are drawn. */
export function marksOf({ font, shaped, x }: ShapedRun, left: number, baseline: number): Mark[] {
  const scale = EM / font.unitsPerEm;
  let pen = 0;
  return shaped.glyphs.flatMap((whole, at) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = shaped.positions[at] ?? {};
    const origin = [left + x + (pen + xOffset) * scale, baseline - yOffset * scale] as const;
    pen += xAdvance;
    // Glyph 0 stands for a joiner in a font that has no space to hide it with.
    if (whole.id === 0) return [];
    return layersOf(whole).flatMap(({ glyph, color }): Mark | [] => {
      const path = glyph.path.transform(scale, 0, 0, -scale, ...origin);
      if (path.commands.length === 0) return [];
      const { minX, minY, maxX, maxY } = path.cbox;
      const edges: Edges = [minX, minY, maxX, maxY];
      return { path: path.toSVG(), edges, ...(color && { fill: hexOf(color) }) };
    });
  });
}
