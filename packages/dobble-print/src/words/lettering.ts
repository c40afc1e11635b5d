import { EM, type Box, type Lettering, type Run } from '../artwork.js';
import { outlineOfRectangles } from '../outline.js';
import type { Line, Typeface } from './typeface.js';
import { wrap } from './wrap.js';

const LEADING = 1.15 * EM;

/** A phrase wider than this is set on several lines. */
const ONE_LINE = 6.5 * EM;

/** Kept blank round each line, so that two words side by side never read as one. */
const PADDING = { x: 0.14 * EM, y: 0.08 * EM };

/** The rule under a word, and its distance from the lowest ink. */
const UNDERLINE = { weight: 0.09 * EM, gap: 0.08 * EM };

/** How a word is drawn. */
export interface Style {
  readonly fill: string;
  readonly isUnderlined: boolean;
}

type Edges = [left: number, top: number, right: number, bottom: number];

const around = (all: readonly Edges[]): Edges => [
  Math.min(...all.map((edges) => edges[0])),
  Math.min(...all.map((edges) => edges[1])),
  Math.max(...all.map((edges) => edges[2])),
  Math.max(...all.map((edges) => edges[3])),
];

/** A glyph or a rule, as path data and the rectangle round it. */
interface Mark {
  readonly path: string;
  readonly edges: Edges;
}

const boxOf = ([left, top, right, bottom]: Edges): Box => [left, top, right - left, bottom - top];

function ruleUnder(marks: readonly Mark[]): Mark {
  const [left, , right, foot] = around(marks.map(({ edges }) => edges));
  const top = foot + UNDERLINE.gap;
  const bottom = top + UNDERLINE.weight;
  return { path: `M${left} ${top}H${right}V${bottom}H${left}Z`, edges: [left, top, right, bottom] };
}

/** The glyphs of a run that have ink. */
function glyphsOf(typeface: Typeface, run: Run): Mark[] {
  const font = typeface.font(run.font);
  const scale = EM / font.unitsPerEm;
  const { glyphs, positions } = font.layout(run.text);
  let pen = 0;
  return glyphs.flatMap((glyph, at) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = positions[at] ?? {};
    const [x, y] = [run.x + (pen + xOffset) * scale, run.y - yOffset * scale];
    pen += xAdvance;
    const path = glyph.path.transform(scale, 0, 0, -scale, x, y);
    if (path.commands.length === 0) return [];
    const { minX, minY, maxX, maxY } = path.cbox;
    return { path: path.toSVG(), edges: [minX, minY, maxX, maxY] };
  });
}

function breakLines(typeface: Typeface, text: string): Line[] {
  const whole = typeface.setLine(text);
  if (whole.width <= ONE_LINE) return [whole];
  // This measure gives a block two to three times as wide as it is high.
  const lines = wrap(typeface, text, Math.sqrt(whole.width * 3.2 * LEADING));
  // Parting a noun from its article saves too little to be worth it.
  return lines.some(({ width }) => width > 0.75 * whole.width) ? [whole] : lines;
}

/** Sets a word or phrase as a centred block. Undefined if it has no ink. */
export function letter(typeface: Typeface, text: string, style: Style): Lettering | undefined {
  const lines = breakLines(typeface, text).map((line, row) =>
    line.runs.map((run) => ({ ...run, x: Math.round(run.x - line.width / 2), y: row * LEADING })),
  );
  const inked = lines
    .map((runs) => runs.flatMap((run) => glyphsOf(typeface, run)))
    .filter((glyphs) => glyphs.length > 0);
  if (inked.length === 0) return undefined;
  const rule = style.isUnderlined ? ruleUnder(inked.flat()) : undefined;
  if (rule) inked.push([rule]);

  const blocks = inked.map((glyphs): Edges => {
    const [left, top, right, bottom] = around(glyphs.map(({ edges }) => edges));
    return [left - PADDING.x, top - PADDING.y, right + PADDING.x, bottom + PADDING.y];
  });
  const box = boxOf(around(blocks));
  const [x, y, width, height] = box;
  const outline = outlineOfRectangles(width, height, (mark) => {
    // Each block reaches down to the next, which leaves no slit for another symbol to enter.
    blocks.forEach(([left, top, end, foot], row) =>
      mark(left - x, top - y, end - x, Math.max(foot, blocks[row + 1]?.[1] ?? foot) - y),
    );
  });
  const path = inked.flatMap((glyphs) => glyphs.map((glyph) => glyph.path)).join('');
  return {
    kind: 'lettering',
    box,
    outline,
    runs: lines.flat(),
    ...(rule && { underline: boxOf(rule.edges) }),
    shape: { path, fill: style.fill },
  };
}
