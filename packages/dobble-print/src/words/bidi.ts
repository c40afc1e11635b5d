import bidiFactory, { type Bidi } from 'bidi-js';

/** A character of a line, with its place on the page. */
export interface PlacedCharacter {
  /** A bracket is mirrored where the text runs right to left. */
  readonly text: string;
  /** Its level in Unicode's bidirectional algorithm, which is odd for right to left. */
  readonly level: number;
  /** Its position, counted from the left. */
  readonly column: number;
}

// The package's types describe an ES module, but Node loads its CommonJS, which is the function itself.
const bidi = (bidiFactory as unknown as () => Bidi)();

const RIGHT_TO_LEFT_ASTRAL = /^[\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}]/u;

/** bidi-js reads UTF-16 units, so each character is given to it as one unit of the same direction. */
function unitFor(character: string): string {
  if ((character.codePointAt(0) ?? 0) <= 0xffff) return character.charAt(0);
  if (RIGHT_TO_LEFT_ASTRAL.test(character)) return 'א';
  return /^\p{L}/u.test(character) ? 'a' : '*';
}

/** Places a line's characters, which are in reading order. Their paragraph's first letter gives its direction. */
export function placeCharacters(line: readonly string[], paragraph: string): PlacedCharacter[] {
  const first = unitFor(/\p{L}/u.exec(paragraph)?.[0] ?? 'a');
  const direction = bidi.getBidiCharTypeName(first) === 'L' ? 'ltr' : 'rtl';
  const units = line.map(unitFor).join('');
  const embedding = bidi.getEmbeddingLevels(units, direction);
  const order = bidi.getReorderedIndices(units, embedding);
  return line.map((character, at) => {
    const level = embedding.levels[at] ?? 0;
    const mirrored = level % 2 === 1 ? bidi.getMirroredCharacter(character) : null;
    return { text: mirrored ?? character, level, column: order.indexOf(at) };
  });
}
