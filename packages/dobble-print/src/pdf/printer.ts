import type { Font } from 'fontkit';
import {
  centreOf,
  EM,
  longerSide,
  shapesOf,
  type Artwork,
  type Drawing,
  type Lettering,
  type Run,
  type Shape,
} from '../artwork.js';
import type { FontId } from '../font-files.js';
import { marksOf } from '../words/glyphs.js';
import type { Line } from '../words/typeface.js';
import { embedDrawing, shapeOperators } from './drawing-form.js';

/** Where an artwork goes on the page: its centre, its longer side, and degrees clockwise. */
interface Pose {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly angle?: number;
}

/** How a line of text is drawn. */
export interface TextStyle {
  /** The type size, in millimetres. */
  readonly size: number;
  readonly colour: string;
  readonly isCentred?: boolean;
}

/** Draws on a PDF in millimetres from the top left, and stores each picture only once. */
export interface Printer {
  readonly document: PDFKit.PDFDocument;
  readonly width: number;
  readonly height: number;
  readonly addPage: () => void;
  readonly drawArtwork: (artwork: Artwork, pose: Pose) => void;
  /** `y` is the baseline. */
  readonly drawLine: (line: Line, x: number, y: number, style: TextStyle) => void;
}

const POINTS_PER_MM = 72 / 25.4;

/** A printer for pages of one size. `fonts` must hold every font that it is asked to draw with. */
export function createPrinter(
  document: PDFKit.PDFDocument,
  [width, height]: readonly [number, number],
  fonts: ReadonlyMap<FontId, Font>,
): Printer {
  const forms = new Map<Drawing, PDFKit.PDFKitReference>();

  function drawForm(drawing: Drawing): void {
    const form = forms.get(drawing) ?? embedDrawing(document, drawing);
    forms.set(drawing, form);
    (document.page.xobjects as Record<string, unknown>)[`D${form.id}`] = form;
    document.addContent(`/D${form.id} Do`);
  }

  function drawRuns(runs: readonly Run[], colour: string): void {
    document.fillColor(colour);
    for (const { font, text, x, y } of runs) {
      // pdfkit takes a font that is already parsed, though its types do not say so. Naming any
      // features makes it set the run whole, as the typeface measured it, and not word by word.
      document.font(fonts.get(font) as unknown as Uint8Array, EM);
      document.text(text, x, y, { lineBreak: false, baseline: 'alphabetic', features: [] });
    }
  }

  function drawShapes(shapes: readonly Shape[]): void {
    document.addContent(shapes.flatMap(shapeOperators).join('\n'));
  }

  function drawLettering(lettering: Lettering): void {
    const { runs, underline, shape } = lettering;
    if (runs.length === 0) {
      drawShapes(shapesOf(lettering));
      return;
    }
    drawRuns(runs, shape.fill);
    if (underline) document.rect(...underline).fill(shape.fill);
  }

  return {
    document,
    width,
    height,

    addPage() {
      document.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 });
      document.scale(POINTS_PER_MM);
    },

    drawArtwork(artwork, { x, y, size, angle = 0 }) {
      const [centreX, centreY] = centreOf(artwork);
      const [left, top, boxWidth, boxHeight] = artwork.box;
      document.save().translate(x, y).rotate(angle);
      document.scale(size / longerSide(artwork)).translate(-centreX, -centreY);
      if (artwork.kind === 'drawing') drawForm(artwork);
      else if (artwork.kind === 'lettering') drawLettering(artwork);
      // Given as a string, an image is embedded the first time and referred to after that.
      else document.image(artwork.source, left, top, { width: boxWidth, height: boxHeight });
      document.restore();
    },

    drawLine(line, x, y, { size, colour, isCentred }) {
      document.save().translate(x, y);
      document.scale(size / EM).translate(isCentred ? -line.width / 2 : 0, 0);
      for (const run of line.runs) {
        if (run.id) drawRuns([{ font: run.id, text: run.text, x: run.x, y: 0 }], colour);
        else drawShapes(marksOf(run, 0, 0).map(({ path, fill = colour }) => ({ path, fill })));
      }
      document.restore();
    },
  };
}
