import { EM } from '../artwork.js';
import type { DeckSymbol, Project } from '../deck/project.js';
import type { Typeface } from '../words/typeface.js';
import { wrap } from '../words/wrap.js';
import { INK } from './card-sides.js';
import type { GuideText } from './guide-text.js';
import type { Printer, TextStyle } from './printer.js';

/** What the guide is made from. Every text must be one that the typeface can draw. */
export interface Guide {
  readonly project: Project;
  readonly typeface: Typeface;
  readonly text: GuideText;
  readonly title: string;
  /** What is written under each symbol's picture. */
  readonly captions: readonly string[];
}

const MARGIN = 16;
const RULER = { length: 100, height: 20 };
const KEY_CELL = { most: 30, least: 14, heightPerWidth: 0.95 };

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
  const widest = Math.max(...lines.map(({ width }) => width));
  const size = Math.min(style.size, ((printer.width - 2 * MARGIN) * EM) / widest);
  lines.forEach((line, row) =>
    printer.drawLine(line, MARGIN, top + size * (1 + 1.4 * row), { ...style, size }),
  );
  return top + size * 1.4 * lines.length + 1.8;
}

function drawRuler(printer: Printer, guide: Guide, top: number): void {
  const { document } = printer;
  document.moveTo(MARGIN, top).lineTo(MARGIN + RULER.length, top);
  for (let mm = 0; mm <= RULER.length; mm++) {
    const length = 1.5 + Number(mm % 5 === 0) + Number(mm % 10 === 0);
    document.moveTo(MARGIN + mm, top).lineTo(MARGIN + mm, top + length);
  }
  document.lineWidth(0.15).stroke(BODY.colour);
  const label = { ...BODY, size: 2.6, isCentred: true };
  for (let mm = 0; mm <= RULER.length; mm += 10) {
    printer.drawLine(guide.typeface.setLine(String(mm)), MARGIN + mm, top + 6.5, label);
  }
  const below = paragraph(printer, guide, guide.text['sheet.ruler'], top + 8.5, BODY);
  if (guide.project.print.backs)
    paragraph(printer, guide, guide.text['sheet.duplex'], below - 1.8, BODY);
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

/** The key has the largest cells that fit one page, or runs on to more pages with the smallest. */
function drawKey(printer: Printer, guide: Guide, top: number, bottom: number): void {
  const { symbols } = guide.project;
  const width = printer.width - 2 * MARGIN;
  const rowHeight = (columns: number): number => (width / columns) * KEY_CELL.heightPerWidth;
  const fits = (columns: number): boolean =>
    Math.ceil(symbols.length / columns) * rowHeight(columns) <= bottom - top;
  let columns = Math.ceil(width / KEY_CELL.most);
  while (!fits(columns) && width / (columns + 1) >= KEY_CELL.least) columns++;

  const cell = width / columns;
  let [y, end] = [top, bottom];
  symbols.forEach((symbol, at) => {
    if (at > 0 && at % columns === 0) y += rowHeight(columns);
    if (y + rowHeight(columns) > end + 0.01) {
      printer.addPage();
      [y, end] = [MARGIN, printer.height - MARGIN];
    }
    const x = MARGIN + ((at % columns) + 0.5) * cell;
    drawKeyCell(printer, guide, { ...symbol, caption: guide.captions[at] ?? '' }, [x, y, cell]);
  });
}

/** Adds a page with the rules, a key to the symbols, and a ruler to check the scale. */
export function printGuide(printer: Printer, guide: Guide): void {
  const { text, project } = guide;
  const hasPairs = project.symbols.some(({ picture, word }) => picture && word);
  printer.addPage();
  let top = paragraph(printer, guide, guide.title, MARGIN - 3, TITLE);
  top = paragraph(printer, guide, text['sheet.rules-heading'], top, HEADING);
  const idea = hasPairs ? `${text['sheet.idea']} ${text['sheet.pairs']}` : text['sheet.idea'];
  for (const rule of [idea, text['sheet.take'], text['sheet.shed']]) {
    top = paragraph(printer, guide, rule, top, BODY);
  }
  top = paragraph(printer, guide, text['sheet.key-heading'], top + 2, HEADING);
  const rulerTop = printer.height - MARGIN / 2 - RULER.height;
  drawRuler(printer, guide, rulerTop);
  drawKey(printer, guide, top, rulerTop - 3);
}
