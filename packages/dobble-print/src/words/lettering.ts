import { EM, type Box, type Lettering, type Run } from '../artwork.js';
import { outlineOfRectangles } from '../outline.js';
import { marksOf, type Edges, type Mark } from './glyphs.js';
import type { Line, Typeface } from './typeface.js';
import { wrap } from './wrap.js';

const LEADING = 1.15 * EM;

/** The least room between two lines' ink, where tall letters and marks need more than the leading. */
const LINE_GAP = 0.04 * EM;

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

const around = (all: readonly Edges[]): Edges => [
  Math.min(...all.map((edges) => edges[0])),
  Math.min(...all.map((edges) => edges[1])),
  Math.max(...all.map((edges) => edges[2])),
  Math.max(...all.map((edges) => edges[3])),
];

const boxOf = ([left, top, right, bottom]: Edges): Box => [left, top, right - left, bottom - top];

function ruleUnder(marks: readonly Mark[]): Mark {
  const [left, , right, foot] = around(marks.map(({ edges }) => edges));
  const top = foot + UNDERLINE.gap;
  const bottom = top + UNDERLINE.weight;
  return { path: `M${left} ${top}H${right}V${bottom}H${left}Z`, edges: [left, top, right, bottom] };
}

function breakLines(typeface: Typeface, text: string): Line[] {
  const whole = typeface.setLine(text);
  if (whole.width <= ONE_LINE) return [whole];
  // This measure gives a block two to three times as wide as it is high.
  const lines = wrap(typeface, text, Math.sqrt(whole.width * 3.2 * LEADING));
  // Parting a noun from its article saves too little to be worth it.
  return lines.some(({ width }) => width > 0.75 * whole.width) ? [whole] : lines;
}

/** A line in its place in a block. */
interface Row {
  readonly marks: Mark[];
  /** Undefined for each run that a PDF cannot hold as text. */
  readonly runs: (Run | undefined)[];
}

/** Centres lines one under another. */
function stack(lines: readonly Line[]): Row[] {
  let [baseline, foot] = [-LEADING, -Infinity];
  return lines.map(({ runs, width }) => {
    const left = Math.round(-width / 2);
    const marksAt = (y: number): Mark[] => runs.flatMap((run) => marksOf(run, left, y));
    const [, top, , bottom] = around(marksAt(0).map(({ edges }) => edges));
    baseline = Math.max(baseline + LEADING, Math.ceil(foot + LINE_GAP - top));
    foot = baseline + bottom;
    return {
      marks: marksAt(baseline),
      runs: runs.map(({ id, text, x }) => id && { font: id, text, x: left + x, y: baseline }),
    };
  });
}

/** Sets a word or phrase as a centred block. Undefined if it has no ink. */
export function letter(typeface: Typeface, text: string, style: Style): Lettering | undefined {
  const rows = stack(breakLines(typeface, text));
  const inked = rows.map(({ marks }) => marks).filter((marks) => marks.length > 0);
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
  const marks = inked.flat();
  const path = marks.flatMap((mark) => (mark.fill ? [] : mark.path)).join('');
  const layers = marks.flatMap(({ path, fill }) => (fill ? { path, fill } : []));
  const runs = rows.flatMap((row) => row.runs);
  return {
    kind: 'lettering',
    box,
    outline,
    runs: runs.every((run) => run !== undefined) ? runs : [],
    ...(rule && { underline: boxOf(rule.edges) }),
    shape: { path: path || 'M0 0', fill: style.fill },
    ...(layers.length > 0 && { layers }),
  };
}
