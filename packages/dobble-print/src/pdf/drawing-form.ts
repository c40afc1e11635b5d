import svgpath from 'svgpath';
import type { Drawing, Shape } from '../artwork.js';
import { channelsOf } from '../colour.js';

const numbers = (...values: number[]): string =>
  values.map((value) => Number(value.toFixed(3))).join(' ');

/** PDF has lines and cubic curves only, and all its coordinates are absolute. */
function pathOperators(path: string): string[] {
  const operators: string[] = [];
  svgpath(path)
    .abs()
    .unshort()
    .unarc()
    .iterate((segment, _, x, y) => {
      const [command, ...values] = segment;
      const [a = 0, b = 0, c = 0, d = 0] = values;
      const cubic =
        command === 'Q'
          ? [(x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d]
          : values;
      if (command === 'M') operators.push(`${numbers(a, b)} m`);
      else if (command === 'L') operators.push(`${numbers(a, b)} l`);
      else if (command === 'H') operators.push(`${numbers(a, y)} l`);
      else if (command === 'V') operators.push(`${numbers(x, a)} l`);
      else if (command === 'Z') operators.push('h');
      else operators.push(`${numbers(...cubic)} c`);
    });
  return operators;
}

/** The operators that fill a shape. */
export function shapeOperators({ path, fill, evenOdd }: Shape): string[] {
  const channels = channelsOf(fill).map((channel) => channel / 255);
  return [`${numbers(...channels)} rg`, ...pathOperators(path), evenOdd ? 'f*' : 'f'];
}

/** Stores a drawing as a form: an object that any page can draw. pdfkit has no call for this. */
export function embedDrawing(
  document: PDFKit.PDFDocument,
  { box: [x, y, width, height], shapes }: Drawing,
): PDFKit.PDFKitReference {
  const entries = [
    ['Type', 'XObject'],
    ['Subtype', 'Form'],
    ['BBox', [x, y, x + width, y + height]],
    ['Resources', {}],
  ] as const;
  const form = document.ref(Object.fromEntries(entries));
  form.end(shapes.flatMap(shapeOperators).join('\n'));
  return form;
}
