import { EM } from '../artwork.js';
import { dealtSymbols } from '../deck/project.js';
import { isPair } from '../deck/sides.js';
import type { SheetText } from '../messages.js';
import { wrap } from '../words/wrap.js';
import { INK } from './card-sides.js';
import { RESERVED_MM, MARGIN } from './key-grid.js';
import { drawKey, type Key } from './key.js';
import type { Printer, TextStyle } from './printer.js';

/** What the guide is made from. Every text must be one that the typeface can draw. */
export interface Guide extends Key {
  readonly text: SheetText;
  readonly title: string;
}

const RULER_MM = 100;

const TITLE: TextStyle = { size: 9, colour: INK.green };
const HEADING: TextStyle = { size: 4.6, colour: INK.green };
const BODY: TextStyle = { size: 3.2, colour: INK.text };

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

/** Draws the title on one line, smaller if it must be, and returns the top of what follows it. */
function drawTitle(printer: Printer, { typeface, title }: Guide): number {
  const line = typeface.setLine(title);
  const size = Math.min(TITLE.size, ((printer.width - 2 * MARGIN) * EM) / line.width);
  printer.drawLine(line, MARGIN, MARGIN + 6, { ...TITLE, size });
  return MARGIN + 11.4;
}

function rulesOf({ text, project }: Guide): string[] {
  if (project.packs) {
    return (['idea', 'take', 'shed', 'twins'] as const).map((rule) => text[`sheet.packs.${rule}`]);
  }
  const symbols = dealtSymbols(project);
  const pairs = text[symbols.some(({ sides }) => sides) ? 'sheet.mixed' : 'sheet.pairs'];
  const idea = symbols.some(isPair) ? `${text['sheet.idea']} ${pairs}` : text['sheet.idea'];
  return [idea, text['sheet.take'], text['sheet.shed']];
}

/** Adds a page with the rules, a key to the symbols, and a ruler to check the scale. */
export function printGuide(printer: Printer, guide: Guide): void {
  const { text, project } = guide;
  const hasAnswers = project.packs ?? dealtSymbols(project).some(({ sides }) => sides);
  printer.addPage();
  let top = drawTitle(printer, guide);
  top = paragraph(printer, guide, text['sheet.rules-heading'], top, HEADING);
  for (const rule of rulesOf(guide)) top = paragraph(printer, guide, rule, top, BODY);
  top = paragraph(
    printer,
    guide,
    text[hasAnswers ? 'sheet.answers-heading' : 'sheet.key-heading'],
    top + 2,
    HEADING,
  );
  drawRuler(printer, guide, printer.height - RESERVED_MM.foot + 3);
  drawKey(printer, guide, top);
}
