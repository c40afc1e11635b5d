import { centreOf, EM, longerSide, type Artwork } from '../artwork.js';
import { dealtSymbols, type DeckSymbol, type Project } from '../deck/project.js';
import { sidesOf } from '../deck/sides.js';
import type { Typeface } from '../words/typeface.js';
import { wrap } from '../words/wrap.js';
import { INK } from './card-sides.js';
import { keyGrid, MARGIN, SIDE_WIDTH, type KeyGrid } from './key-grid.js';
import type { Printer } from './printer.js';

/** What the key is made from. */
export interface Key {
  readonly project: Project;
  readonly typeface: Typeface;
  /** What is written under the picture of each symbol that is on a card. */
  readonly captions: readonly string[];
}

/** The largest type in an answer key, in millimetres. */
const MOST_EM = 3.8;

function drawKeyCell(
  printer: Printer,
  typeface: Typeface,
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
    printer.drawLine(line, x, y, { colour: INK.text, size, isCentred: true });
  });
}

/** Draws a symbol's sides in a row, with an arrow between them and a rule below. */
function drawSides(
  printer: Printer,
  symbol: DeckSymbol,
  [x, top]: readonly [x: number, top: number],
  { cellWidth, rowHeight }: KeyGrid,
): void {
  const { document } = printer;
  const y = top + rowHeight / 2;
  const gap = (0.48 - SIDE_WIDTH) * cellWidth;

  /** `towards` is -1 to end before the middle, 1 to start after it, and 0 to be centred. */
  function draw(artwork: Artwork | undefined, towards: number): void {
    if (!artwork) return;
    const [, , width, height] = artwork.box;
    const most = artwork.kind === 'lettering' ? MOST_EM / EM : Infinity;
    const scale = Math.min((SIDE_WIDTH * cellWidth) / width, (0.9 * rowHeight) / height, most);
    const size = scale * longerSide(artwork);
    // Words of one line share a baseline, which is at 0 in their own units.
    const isOneLine = artwork.kind === 'lettering' && height < 1.3 * EM;
    const drop = isOneLine ? scale * (centreOf(artwork)[1] + 0.3 * EM) : 0;
    const across = towards * (gap + (scale * width) / 2);
    printer.drawArtwork(artwork, { x: x + across, y: y + drop, size });
  }

  const [first, second] = sidesOf(symbol);
  draw(first.artwork, second ? -1 : 0);
  draw(second?.artwork, 1);
  document.save().translate(x, y);
  if (second) document.path('M-1.2 0H1.2M.4-.7L1.2 0L.4 .7').lineWidth(0.2).stroke(INK.text);
  document.moveTo(-0.48 * cellWidth, rowHeight / 2).lineTo(0.48 * cellWidth, rowHeight / 2);
  document.lineWidth(0.08).stroke(INK.cut).restore();
}

/** Draws every symbol that is on a card, from `firstTop` down and on as many pages as it takes. */
export function drawKey(printer: Printer, key: Key, firstTop: number): void {
  const grid = keyGrid(key.project);
  const { columns, cellWidth, rowHeight, pages } = grid;
  const left = dealtSymbols(key.project).map((symbol, at) => ({
    ...symbol,
    caption: key.captions[at] ?? '',
  }));
  pages.forEach((count, page) => {
    if (page > 0) printer.addPage();
    left.splice(0, count).forEach((symbol, at) => {
      const x = MARGIN + ((at % columns) + 0.5) * cellWidth;
      const y = (page > 0 ? MARGIN : firstTop) + Math.floor(at / columns) * rowHeight;
      if (grid.hasSides) drawSides(printer, symbol, [x, y], grid);
      else drawKeyCell(printer, key.typeface, symbol, [x, y, cellWidth]);
    });
  });
}
