import { EM } from '../artwork.js';
import type { DeckSymbol, Project } from '../deck/project.js';
import type { SheetText } from '../messages.js';
import type { Typeface } from '../words/typeface.js';
import { wrap } from '../words/wrap.js';
import { INK } from './card-sides.js';
import { RESERVED_MM, keyGrid, MARGIN } from './key-grid.js';
import type { Printer, TextStyle } from './printer.js';

/** What the guide is made from. Every text must be one that the typeface can draw. */
export interface Guide {
  readonly project: Project;
  readonly typeface: Typeface;
  readonly text: SheetText;
  readonly title: string;
  /** What is written under each symbol's picture. */
  readonly captions: readonly string[];
}

const RULER_MM = 100;

const TITLE: TextStyle = { size: 9, colour: INK.green };
const HEADING: TextStyle = { size: 4.6, colour: INK.green };
const BODY: TextStyle = { size: 3.2, colour: '#3c423e' };

/** Draws wrapped text below `top`, and returns the top of what follows it. */
function paragraph(
  printer: Printer,
  { typeface }: Guide,
  text: string,
  top: number,
  style: TextStyle,
): number {
  const lines = wrap(typeface, text, ((printer.width - 2 * MARGIN) * EM) / style.size);
  lines.forEach((line, row) =>
    printer.drawLine(line, MARGIN, top + style.size * (1 + 1.4 * row), style),
  );
  return top + style.size * 1.4 * lines.length + 1.8;
}

function drawRuler(printer: Printer, guide: Guide, top: number): void {
  const { document } = printer;
  document.moveTo(MARGIN, top).lineTo(MARGIN + RULER_MM, top);
  for (let mm = 0; mm <= RULER_MM; mm++) {
    const length = 1.5 + Number(mm % 5 === 0) + Number(mm % 10 === 0);
    document.moveTo(MARGIN + mm, top).lineTo(MARGIN + mm, top + length);
  }
  document.lineWidth(0.15).stroke(BODY.colour);
  const label = { ...BODY, size: 2.6, isCentred: true };
  for (let mm = 0; mm <= RULER_MM; mm += 10) {
    printer.drawLine(guide.typeface.setLine(String(mm)), MARGIN + mm, top + 6.5, label);
  }
  const below = paragraph(printer, guide, guide.text['sheet.ruler'], top + 8.5, BODY);
  if (guide.project.print.backs) {
    paragraph(printer, guide, guide.text['sheet.duplex'], below - 1.8, BODY);
  }
}

function drawKeyCell(
  printer: Printer,
  { typeface }: Guide,
  { picture, word, caption }: DeckSymbol & { caption: string },
  [x, top, cell]: readonly [x: number, top: number, width: number],
): void {
  if (word && !picture) {
    const [, , width, height] = word.box;
    const scale = Math.min((0.9 * cell) / width, (0.7 * cell) / height, (0.2 * cell) / EM);
    printer.drawArtwork(word, { x, y: top + 0.4 * cell, size: scale * Math.max(width, height) });
  }
  if (!picture) return;
  printer.drawArtwork(picture, { x, y: top + 0.31 * cell, size: 0.6 * cell });
  const most = 0.135 * cell;
  const lines = wrap(typeface, caption, (1.1 * cell * EM) / most);
  const widest = Math.max(...lines.map(({ width }) => width));
  const size = Math.min(most, (0.94 * cell * EM) / widest, (0.26 * cell) / lines.length);
  lines.forEach((line, row) => {
    const y = top + 0.63 * cell + 1.1 * size * (row + 1);
    printer.drawLine(line, x, y, { ...BODY, size, isCentred: true });
  });
}

function drawKey(printer: Printer, guide: Guide, firstTop: number): void {
  const { symbols, print } = guide.project;
  const { columns, cellWidth, rowHeight, pages } = keyGrid(print.paper, symbols.length);
  const left = symbols.map((symbol, at) => ({ ...symbol, caption: guide.captions[at] ?? '' }));
  pages.forEach((count, page) => {
    if (page > 0) printer.addPage();
    left.splice(0, count).forEach((symbol, at) => {
      const x = MARGIN + ((at % columns) + 0.5) * cellWidth;
      const y = (page > 0 ? MARGIN : firstTop) + Math.floor(at / columns) * rowHeight;
      drawKeyCell(printer, guide, symbol, [x, y, cellWidth]);
    });
  });
}

/** Draws the title on one line, smaller if it must be, and returns the top of what follows it. */
function drawTitle(printer: Printer, { typeface, title }: Guide): number {
  const line = typeface.setLine(title);
  const size = Math.min(TITLE.size, ((printer.width - 2 * MARGIN) * EM) / line.width);
  printer.drawLine(line, MARGIN, MARGIN + 6, { ...TITLE, size });
  return MARGIN + 11.4;
}

/** Adds a page with the rules, a key to the symbols, and a ruler to check the scale. */
export function printGuide(printer: Printer, guide: Guide): void {
  const { text, project } = guide;
  const hasPairs = project.symbols.some(({ picture, word }) => picture && word);
  printer.addPage();
  let top = drawTitle(printer, guide);
  top = paragraph(printer, guide, text['sheet.rules-heading'], top, HEADING);
  const idea = hasPairs ? `${text['sheet.idea']} ${text['sheet.pairs']}` : text['sheet.idea'];
  for (const rule of [idea, text['sheet.take'], text['sheet.shed']]) {
    top = paragraph(printer, guide, rule, top, BODY);
  }
  top = paragraph(printer, guide, text['sheet.key-heading'], top + 2, HEADING);
  drawRuler(printer, guide, printer.height - RESERVED_MM.foot + 3);
  drawKey(printer, guide, top);
}
