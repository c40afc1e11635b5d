import type { Point } from '@sprout-arcade/tile-renderer';

/** A key, named as in `KeyboardEvent.key`, or `Ctrl+C` and the like. */
interface KeyInput {
  readonly key: string;
}

/** The mouse, at a column and row counted from 0. */
export interface Pointer extends Point {
  /** True when the main button has just gone down. */
  readonly clicked: boolean;
}

/** One thing that the player did. */
export type Input = KeyInput | Pointer;

const ESC = '\x1b';

/** What comes before a sequence's last character. The Linux console starts F1 to F5 with `ESC [ [`. */
const OPENING = '(?:\\[\\[|\\[[0-?]*[ -/]*|O)';

/** A control sequence, Alt with a key, or one character. */
const TOKEN = new RegExp(`${ESC}${OPENING}[@-~]|${ESC}[ -~]|\\r\\n|.`, 'gsu');

/** A sequence that has begun at the end of the text. */
const UNFINISHED = new RegExp(`${ESC}${OPENING}?$`);

const SGR_MOUSE = /^\[<(\d+);(\d+);(\d+)([Mm])$/;

const CHARACTER_KEYS = new Map([
  ['\r', 'Enter'],
  ['\n', 'Enter'],
  ['\r\n', 'Enter'],
  ['\t', 'Tab'],
  ['\x7f', 'Backspace'],
  ['\b', 'Backspace'],
  [ESC, 'Escape'],
]);

/** By what follows `ESC [` or `ESC O`. */
const SEQUENCE_KEYS = new Map([
  ['A', 'ArrowUp'],
  ['B', 'ArrowDown'],
  ['C', 'ArrowRight'],
  ['D', 'ArrowLeft'],
  ['H', 'Home'],
  ['F', 'End'],
  ['Q', 'F2'],
  ['12~', 'F2'],
  ['[B', 'F2'],
  ['1~', 'Home'],
  ['3~', 'Delete'],
  ['4~', 'End'],
  ['5~', 'PageUp'],
  ['6~', 'PageDown'],
]);

function decodeToken(token: string): Input[] {
  const named = CHARACTER_KEYS.get(token);
  if (named) return [{ key: named }];
  if (!token.startsWith(ESC)) {
    const code = token.charCodeAt(0);
    return [{ key: code < 32 ? `Ctrl+${String.fromCharCode(code + 64)}` : token }];
  }
  const [, button, column, row, edge] = SGR_MOUSE.exec(token.slice(1)) ?? [];
  if (edge)
    return [{ x: Number(column) - 1, y: Number(row) - 1, clicked: button === '0' && edge === 'M' }];
  const key = SEQUENCE_KEYS.get(token.slice(2));
  return key ? [{ key }] : [];
}

/** The keys and mouse reports in what a terminal sent. Unknown sequences are dropped whole. */
export function decodeInput(text: string): Input[] {
  return (text.match(TOKEN) ?? []).flatMap(decodeToken);
}

/** Splits off a sequence whose end may still be on its way. A lone Escape looks like one too. */
export function splitUnfinished(text: string): [whole: string, unfinished: string] {
  const start = UNFINISHED.exec(text)?.index ?? text.length;
  return [text.slice(0, start), text.slice(start)];
}
