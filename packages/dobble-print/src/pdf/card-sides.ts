import { EM } from '../artwork.js';
import { artworkOf, cardAt, type Project } from '../deck/project.js';
import { NUMBER_PEN_MM, RIM_MM, rimOf, type Rim } from '../deck/rim.js';
import { PrintError } from '../problem.js';
import { legibleOn } from '../words/legible.js';
import type { Line } from '../words/typeface.js';
import type { CardOnPage } from './pages.js';
import type { Printer } from './printer.js';
import { BACK_OVERHANG, CUT_LINE, type Spot } from './sheet.js';

/** The colours of everything printed that is not a symbol. */
export const INK = {
  cut: '#8a8a8a',
  back: '#dcefd3',
  green: '#1f5133',
  leaf: '#4c9a4f',
  text: '#3c423e',
} as const;

/** Two leaves on a stem, 100 units high and standing on (0, 0). */
const SPROUT =
  'M-3 0V-38C-34-36-54-54-54-82C-22-84-4-70 0-54C4-84 26-102 60-100C60-66 38-46 3-46V0Z';

function traceCard(
  printer: Printer,
  { card }: Project,
  [x, y]: Spot,
  beyond = 0,
): PDFKit.PDFDocument {
  const reach = card.sizeMm / 2 + beyond;
  return card.shape === 'round'
    ? printer.document.circle(x, y, reach)
    : printer.document.rect(x - reach, y - reach, 2 * reach, 2 * reach);
}

function drawRim({ document }: Printer, rim: Rim, spot: Spot): void {
  document.save().translate(...spot);
  document.path(rim.marks).fill(rim.ink);
  document.lineWidth(NUMBER_PEN_MM).lineCap('round').lineJoin('round');
  document.path(rim.number).stroke(rim.ink).restore();
}

/** Adds a page of cards. */
export function printFronts(
  printer: Printer,
  project: Project,
  cards: readonly CardOnPage[],
): void {
  const { background, bleedMm, cutLines } = project.print;
  const radius = project.card.sizeMm / 2;
  printer.addPage();
  for (const { spot, index } of cards) {
    const rim = rimOf(project, index);
    traceCard(printer, project, spot, bleedMm).fill(rim?.tint ?? background);
    if (!rim) continue;
    traceCard(printer, project, spot, -RIM_MM).fill(background);
    drawRim(printer, rim, spot);
  }
  for (const { spot, index } of cards) {
    if (cutLines) traceCard(printer, project, spot).lineWidth(CUT_LINE).stroke(INK.cut);
    for (const placed of cardAt(project, index)) {
      const [x, y] = [spot[0] + placed.x * radius, spot[1] + placed.y * radius];
      try {
        printer.drawArtwork(legibleOn(background, artworkOf(project, placed)), {
          ...placed,
          x,
          y,
          size: placed.size * radius,
        });
      } catch {
        // Nothing decodes a project's pictures before this.
        throw new PrintError('picture-damaged', {
          name: project.symbols[placed.symbol]?.name ?? '',
        });
      }
    }
  }
}

/**
 * Adds the backs of a page of cards, mirrored for a flip on the long edge. A back has no rim or cut
 * line to show that it has drifted: only a pale ground that runs past the cut, and a small emblem.
 * A page holds cards of one pack, whose colour and mark its backs have.
 */
export function printBacks(
  printer: Printer,
  project: Project,
  cards: readonly CardOnPage[],
  title: readonly Line[],
): void {
  const { document } = printer;
  const unit = project.card.sizeMm / 100;
  const spots = cards.map(({ spot: [x, y] }): Spot => [printer.width - x, y]);
  const rim = rimOf(project, cards[0]?.index ?? 0);
  const beyond = Math.max(BACK_OVERHANG, project.print.bleedMm);
  const widest = Math.max(...title.map(({ width }) => width));
  const size = unit * Math.min(9, (54 * EM) / widest, 18 / title.length);

  printer.addPage();
  for (const spot of spots) traceCard(printer, project, spot, beyond).fill(rim?.tint ?? INK.back);
  for (const [x, y] of spots) {
    document.save().translate(x, y + (rim ? -9 : 2) * unit);
    if (rim)
      document
        .scale(8 * unit)
        .path(rim.mark)
        .fill(rim.ink);
    else
      document
        .scale(0.26 * unit)
        .path(SPROUT)
        .fill(INK.leaf);
    document.restore();
    title.forEach((line, row) => {
      const baseline = y + 4 * unit + (row + 1) * 1.15 * size;
      printer.drawLine(line, x, baseline, { size, colour: rim?.ink ?? INK.green, isCentred: true });
    });
  }
}
