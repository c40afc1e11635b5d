// Reads words from a PDF as a viewer places them, with none of the project's or the packer's geometry.
import { library } from './ink.js';

type Point = readonly [x: number, y: number];

/** PDFium's own functions, which its wrapper does not offer. */
type Native = Record<`_FPDF${string}`, (...values: number[]) => number> & {
  wasmExports: { malloc: (bytes: number) => number; free: (address: number) => void };
  HEAPU8: Uint8Array;
};

const TEXT_OBJECT = 1;
const BUFFER_BYTES = 1024;
const MM_PER_POINT = 25.4 / 72;

/** Each run of text on a page, with its colour and its corners in millimetres from the top left. */
export async function wordsOnPage(bytes: Uint8Array, index: number) {
  const document = await library.loadDocument(bytes);
  const page = document.getPage(index);
  const { module: native, pageIdx } = page as unknown as { module: Native; pageIdx: number };
  const call = (name: string, ...values: number[]) => native[`_FPDF${name}`]!(...values);
  const textPage = call('Text_LoadPage', pageIdx);
  const at = native.wasmExports.malloc(BUFFER_BYTES);
  const read = (length: number) => native.HEAPU8.slice(at, at + length).buffer;
  const height = page.getOriginalSize().originalHeight;

  const words = Array.from({ length: call('Page_CountObjects', pageIdx) }, (_, number) =>
    call('Page_GetObject', pageIdx, number),
  )
    .filter((object) => call('PageObj_GetType', object) === TEXT_OBJECT)
    .map((object) => {
      const length = call('TextObj_GetText', object, textPage, at, BUFFER_BYTES);
      const text = new TextDecoder('utf-16le').decode(read(length - 2)).trim();
      call('PageObj_GetFillColor', object, at, at + 4, at + 8, at + 12);
      const colour = new Uint32Array(read(12)).join();
      call('PageObj_GetRotatedBounds', object, at);
      const quad = new Float32Array(read(32));
      const corners = [0, 2, 4, 6].map((x): Point => [
        quad[x]! * MM_PER_POINT,
        (height - quad[x + 1]!) * MM_PER_POINT,
      ]);
      return { text, colour, corners };
    });
  native.wasmExports.free(at);
  call('Text_ClosePage', textPage);
  document.destroy();
  return words;
}

/** Two rectangles overlap unless they lie apart along a side of one of them. */
export function overlap(first: readonly Point[], second: readonly Point[]) {
  return [first, second].every((corners) =>
    [0, 1].every((side) => {
      const [from, to] = [corners[side]!, corners[side + 1]!];
      const along = ([x, y]: Point) => x * (to[0] - from[0]) + y * (to[1] - from[1]);
      const [a, b] = [first.map(along), second.map(along)];
      return Math.min(...a) < Math.max(...b) && Math.min(...b) < Math.max(...a);
    }),
  );
}
