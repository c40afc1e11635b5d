import { LIMITS } from './limits.js';
import type { Source } from './source.js';

/** How a zip archive starts, such as `.xlsx`, and how Office's older and encrypted files do. */
const SIGNATURES = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** Makes any file ready for the readers. Only a workbook loads the library that opens one. */
export async function openFile(bytes: Uint8Array): Promise<Source> {
  const isWorkbook = SIGNATURES.some((start) => start.every((byte, at) => bytes[at] === byte));
  if (!isWorkbook || bytes.length > LIMITS.bytes) return bytes;
  const { openWorkbook } = await import('./workbook.js');
  return openWorkbook(bytes);
}
