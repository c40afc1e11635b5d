import { centreOf, shapesOf, type Artwork, type Shape } from './artwork.js';

/** Makes text safe between tags and within double quotes. */
export function escapeXml(text: string): string {
  return text.replace(/[<>&"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function shapeMarkup({ path, fill, evenOdd }: Shape): string {
  const rule = evenOdd ? ' fill-rule="evenodd"' : '';
  return `<path fill="${escapeXml(fill)}"${rule} d="${escapeXml(path)}"/>`;
}

/** The SVG elements that draw an artwork in its own units. */
export function artworkMarkup(artwork: Artwork): string {
  if (artwork.kind === 'drawing') return artwork.shapes.map(shapeMarkup).join('');
  if (artwork.kind === 'lettering') return shapesOf(artwork).map(shapeMarkup).join('');
  const [x, y, width, height] = artwork.box;
  return `<image x="${x}" y="${y}" width="${width}" height="${height}" preserveAspectRatio="none" href="${escapeXml(artwork.source)}"/>`;
}

/** A square SVG document with all its ink in the circle that touches its sides, for `layoutCard`. */
export function artworkSvg(artwork: Artwork): string {
  const [, , width, height] = artwork.box;
  const side = artwork.kind === 'drawing' ? width : Math.hypot(width, height);
  const corner = centreOf(artwork).map((middle) => middle - side / 2);
  const viewBox = [...corner, side, side].map((length) => Number(length.toFixed(2))).join(' ');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${artworkMarkup(artwork)}</svg>`;
}
