import { concatUint8Arrays, hexToUint8Array } from 'uint8array-extras';

/** The resolution of a card's PNG. */
export const PIXELS_PER_MM = 300 / 25.4;

/** A whole pHYs chunk: its length, its type, 11,811 pixels a metre each way, and its checksum. */
const RESOLUTION_CHUNK = '000000097048597300002e2300002e230178a53f76';
const RESOLUTION_TYPE = 0x70485973;

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

/** A chunk's length, type and checksum. */
const FRAME_BYTES = 12;

/** A PNG that says it has 300 pixels an inch. A canvas writes no resolution, or that of a screen. */
export function withResolution(png: Uint8Array): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.byteLength);
  const parts = [png.subarray(0, HEADER_BYTES), hexToUint8Array(RESOLUTION_CHUNK)];
  for (let start = HEADER_BYTES; start + FRAME_BYTES <= png.length;) {
    const end = start + FRAME_BYTES + view.getUint32(start);
    if (view.getUint32(start + 4) !== RESOLUTION_TYPE) parts.push(png.subarray(start, end));
    start = end;
  }
  return concatUint8Arrays(parts);
}
