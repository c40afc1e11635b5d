// Measures cards from their rendered pixels, with none of the packer's geometry.
import { PDFiumLibrary } from '@hyzyla/pdfium';
import { cardSvg, type Project } from '../maker.js';
import { codec } from '../node.js';
import type { Pixels } from '../outline.js';

const PIXELS_PER_MM = 4;

/** Each symbol is drawn at this alpha, so a pixel with more has two symbols on it. */
const ALPHA = 100;

export async function measureCard(project: Project, index: number) {
  const { sizeMm, shape } = project.card;
  const markup = cardSvg(project, index)
    // Drawn at any other size it would be resampled, which blurs and overshoots.
    .replaceAll(`"${sizeMm}mm"`, `"${sizeMm * PIXELS_PER_MM}"`)
    .replace(/<rect .*/, '')
    .replaceAll('<g ', `<g opacity="${ALPHA / 255}" `);
  const { data, width } = await codec.decode(Buffer.from(markup), 'svg', sizeMm * PIXELS_PER_MM);
  let [ink, overlaps, furthest] = [0, 0, 0];
  for (let at = 0; at < width * width; at++) {
    const alpha = data[4 * at + 3]!;
    if (alpha === 0) continue;
    const x = Math.abs((at % width) + 0.5 - width / 2);
    const y = Math.abs(Math.floor(at / width) + 0.5 - width / 2);
    furthest = Math.max(furthest, shape === 'round' ? Math.hypot(x, y) : Math.max(x, y));
    ink += alpha / ALPHA;
    if (alpha > ALPHA + 1) overlaps++;
  }
  const area = width * width * (shape === 'round' ? Math.PI / 4 : 1);
  return { cover: ink / area, overlaps, marginMm: (width / 2 - furthest) / PIXELS_PER_MM };
}

export async function measureDeck(project: Project) {
  const cards = await Promise.all(project.cards.map((_, index) => measureCard(project, index)));
  return {
    cover: cards.reduce((sum, { cover }) => sum + cover, 0) / cards.length,
    overlaps: cards.reduce((sum, { overlaps }) => sum + overlaps, 0),
    marginMm: Math.min(...cards.map(({ marginMm }) => marginMm)),
  };
}

export const colourAt = ({ data, width }: Pixels, x: number, y: number) => {
  const at = 4 * (Math.floor(y) * width + Math.floor(x));
  return [...data.subarray(at, at + 4)];
};

export const library = await PDFiumLibrary.init();

/** One page of a PDF as PDFium, the viewer in Chromium, draws and reads it. */
export async function viewPage(bytes: Uint8Array, index: number) {
  const document = await library.loadDocument(bytes);
  const page = document.getPage(index);
  const text = page.getText();
  const { originalWidth, originalHeight } = page.getOriginalSize();
  const [widthMm, heightMm] = [(originalWidth * 25.4) / 72, (originalHeight * 25.4) / 72];
  const pixels = await page.render({
    width: Math.round(widthMm * PIXELS_PER_MM),
    height: Math.round(heightMm * PIXELS_PER_MM),
    render: 'bitmap',
  });
  document.destroy();

  /** Visits the middle of each pixel that is not white, in millimetres. */
  function eachMark(visit: (x: number, y: number) => void) {
    const { data, width, height } = pixels;
    for (let at = 0; at < width * height; at++) {
      if (Math.min(data[4 * at]!, data[4 * at + 1]!, data[4 * at + 2]!) > 245) continue;
      visit(((at % width) + 0.5) / PIXELS_PER_MM, (Math.floor(at / width) + 0.5) / PIXELS_PER_MM);
    }
  }

  /** The rectangle round all the marks, or round those that pass a test. */
  function extent(isWanted: (x: number, y: number) => boolean = () => true) {
    const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    eachMark((x, y) => {
      if (!isWanted(x, y)) return;
      box.left = Math.min(box.left, x);
      box.top = Math.min(box.top, y);
      box.right = Math.max(box.right, x);
      box.bottom = Math.max(box.bottom, y);
    });
    return box;
  }

  const rgbAt = (x: number, y: number) =>
    colourAt(pixels, x * PIXELS_PER_MM, y * PIXELS_PER_MM).slice(0, 3);
  return { text, widthMm, heightMm, eachMark, extent, rgbAt };
}
