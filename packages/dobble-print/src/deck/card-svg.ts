import { artworkMarkup, escapeXml } from '../artwork-svg.js';
import { centreOf, longerSide } from '../artwork.js';
import type { PictureCodec } from '../uploads/codec.js';
import { legibleOn } from '../words/legible.js';
import { artworkOf, cardAt, type PlacedSymbol, type Project } from './project.js';

const PIXELS_PER_MM = 300 / 25.4;

function symbolMarkup(project: Project, placed: PlacedSymbol): string {
  const artwork = legibleOn(project.print.background, artworkOf(project, placed));
  const [x, y] = centreOf(artwork);
  const transform = [
    `translate(${placed.x} ${placed.y})`,
    `rotate(${placed.angle})`,
    `scale(${(placed.size / longerSide(artwork)).toPrecision(6)})`,
    `translate(${(-x).toFixed(3)} ${(-y).toFixed(3)})`,
  ].join(' ');
  // XML has no way to write most control codes.
  const name = project.symbols[placed.symbol]?.name.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
  return `<g data-symbol="${placed.symbol}" transform="${transform}"><title>${escapeXml(name ?? '')}</title>${artworkMarkup(artwork)}</g>`;
}

/** One card at its true size, as an SVG document that needs no font or other file. */
export function cardSvg(project: Project, index: number): string {
  const { shape, sizeMm } = project.card;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${sizeMm}mm" height="${sizeMm}mm" viewBox="-1 -1 2 2">`,
    `<rect x="-1" y="-1" width="2" height="2" rx="${shape === 'round' ? 1 : 0}" fill="${escapeXml(project.print.background)}"/>`,
    ...cardAt(project, index).map((placed) => symbolMarkup(project, placed)),
    '</svg>\n',
  ].join('\n');
}

/** One card as a PNG of 300 pixels an inch. It is transparent outside the cut. */
export async function cardPng(
  project: Project,
  index: number,
  codec: PictureCodec,
): Promise<Uint8Array> {
  const svg = new TextEncoder().encode(cardSvg(project, index));
  const side = Math.round(project.card.sizeMm * PIXELS_PER_MM);
  return codec.encode(await codec.decode(svg, 'svg', side), 'png');
}
