import { LIMITS, occursMoreThan } from './limits.js';
import { Refusal, type Row } from './reading.js';

/** How the deck maker's project starts, whatever the file is called. */
const PROJECT = /^\s*\{\s*"format"\s*:\s*"one-match-deck"/;

function parse(text: string): unknown {
  if (PROJECT.test(text)) throw new Refusal('project');
  if (occursMoreThan(LIMITS.cells, /[,[{]/g, text)) {
    throw new Refusal('too-many-cells', { limit: LIMITS.cells });
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as SyntaxError).message.replace(/[\s\p{C}]+/gu, ' ');
    throw new Refusal('bad-json', { reason });
  }
}

/** The line of each item of the outermost array in valid JSON, which `JSON.parse` does not keep. */
function itemLines(text: string, arrayDepth: number): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  let inString = false;
  let inArray = false;
  let itemIsNext = false;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (inString) {
      if (character === '\\') at++;
      inString = character !== '"';
    } else if (character === '\n') {
      line++;
    } else if (character > ' ') {
      if (itemIsNext) lines.push(line);
      inString = character === '"';
      if ('[{'.includes(character) && ++depth === arrayDepth) inArray = character === '[';
      if (']}'.includes(character)) depth--;
      itemIsNext = inArray && depth === arrayDepth && '[,'.includes(character);
    }
  }
  return lines;
}

/** One row for each item of a JSON array, which may be wrapped in an object: `{ "cards": [] }`. */
export function jsonRows(text: string): Row[] {
  const root = parse(text) as object;
  const isBare = Array.isArray(root);
  const [items, ...others] = (isBare ? [root] : Object.values(root)).filter(Array.isArray);
  if (!items || others.length > 0) throw new Refusal('json-shape');
  if (items.length > LIMITS.lines) throw new Refusal('too-many-lines', { limit: LIMITS.lines });

  const lines = itemLines(text, isBare ? 1 : 2);
  return items.map((item: unknown, index) => {
    const line = lines[index] ?? 1;
    const cells = (Array.isArray(item) ? item : [item]).map((cell: unknown) => {
      if (typeof cell === 'string' || typeof cell === 'number') return String(cell);
      throw new Refusal('json-item', { item: index + 1, line });
    });
    return { line, cells };
  });
}
