import { artworkMarkup, escapeXml } from '../artwork-svg.js';
import { centreOf, longerSide } from '../artwork.js';
import type { PictureCodec } from '../uploads/codec.js';
import { legibleOn } from '../words/legible.js';
import { PIXELS_PER_MM, withResolution } from './png-resolution.js';
import { artworkOf, cardAt, type PlacedSymbol, type Project } from './project.js';
import { NUMBER_PEN_MM, RIM_MM, rimOf } from './rim.js';

function symbolMarkup(project: Project, placed: PlacedSymbol): string {
  const artwork = legibleOn(project.print.background, artworkOf(project, placed));
  const [x, y] = centreOf(artwork);
  const transform = [
    `translate(${placed.x} ${placed.y})`,
    `rotate(${placed.angle})`,
    `scale(${(placed.size / longerSide(artwork)).toPrecision(6)})`,
    `translate(${(-x).toFixed(3)} ${(-y).toFixed(3)})`,
  ].join(' ');
  const symbol = project.symbols[placed.symbol];
  const shown = symbol?.sides?.[placed.side ?? 0] ?? symbol;
  // XML has no way to write most control codes.
  const name = shown?.name.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ');
  return `<g data-symbol="${placed.symbol}" transform="${transform}"><title>${escapeXml(name ?? '')}</title>${artworkMarkup(artwork)}</g>`;
}

/** The card itself, with any rim. */
function groundMarkup(project: Project, index: number): string {
  const { shape, sizeMm } = project.card;
  const fill = (reach: number, colour: string): string =>
    `<rect x="${-reach}" y="${-reach}" width="${2 * reach}" height="${2 * reach}" rx="${shape === 'round' ? reach : 0}" fill="${escapeXml(colour)}"/>`;
  const rim = rimOf(project, index);
  if (!rim) return fill(1, project.print.background);
  const inMm = `transform="scale(${(2 / sizeMm).toPrecision(6)})"`;
  return [
    fill(1, rim.tint),
    fill(Number((1 - (2 * RIM_MM) / sizeMm).toFixed(4)), project.print.background),
    `<path ${inMm} fill="${rim.ink}" d="${rim.marks}"/>`,
    `<path ${inMm} fill="none" stroke="${rim.ink}" stroke-width="${NUMBER_PEN_MM}" stroke-linecap="round" stroke-linejoin="round" d="${rim.number}"/>`,
  ].join('');
}

/** One card at its true size, as an SVG document that needs no font or other file. */
export function cardSvg(project: Project, index: number): string {
  const { sizeMm } = project.card;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${sizeMm}mm" height="${sizeMm}mm" viewBox="-1 -1 2 2">`,
    groundMarkup(project, index),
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
  return withResolution(await codec.encode(await codec.decode(svg, 'svg', side), 'png'));
}
