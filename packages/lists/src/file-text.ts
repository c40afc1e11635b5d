import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** An exported file's text: UTF-8, or the UTF-16 with a byte-order mark that PowerShell's `>` writes. */
export function fileText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
