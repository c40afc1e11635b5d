import { DOMParser, type Element } from '@xmldom/xmldom';
import svgpath from 'svgpath';
import type { Shape } from '../src/artwork.js';

const KNOWN = /^(fill|fill-rule|clip-rule|d|cx|cy|r|rx|ry|transform)$/;

function inherited(element: Element | null, name: string): string | undefined {
  return element
    ? (element.getAttribute(name) ?? inherited(element.parentElement, name))
    : undefined;
}

function pathOf(element: Element): string {
  if (element.tagName === 'path') return element.getAttribute('d') ?? '';
  const length = (name: string): number =>
    Number(element.getAttribute(name) ?? element.getAttribute('r'));
  const [x, y, rx, ry] = [length('cx'), length('cy'), length('rx'), length('ry')];
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;
}

/** Turns an icon's markup into filled paths. It throws on anything that they could not show. */
export function flattenSvg(body: string): Shape[] {
  const document = new DOMParser().parseFromString(`<g>${body}</g>`, 'text/xml');
  return [...document.getElementsByTagName('*')].flatMap((element) => {
    const isGroup = element.tagName === 'g';
    if (
      !['g', 'path', 'circle', 'ellipse'].includes(element.tagName) ||
      [...element.attributes].some(({ name }) => !KNOWN.test(name)) ||
      (isGroup && element.hasAttribute('transform'))
    ) {
      throw new Error(`Cannot flatten <${element.tagName}> in ${body}`);
    }
    const colour = inherited(element, 'fill') ?? '#000';
    if (isGroup || colour === 'none') return [];
    const path = svgpath(pathOf(element)).transform(element.getAttribute('transform') ?? '');
    return {
      path: path.round(3).toString().replace(/\b0\./g, '.'),
      fill: colour.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'),
      ...(inherited(element, 'fill-rule') === 'evenodd' && { evenOdd: true }),
    };
  });
}
