// A card is seen from every side, so a word that could be read as another has its foot marked.

/** Characters that turn into each other. One that is paired with itself looks the same both ways. */
const PAIRS = '69 bq dp nu mw MW <> () [] 由甲 士干 00 11 88 ll oo ss xx zz HH II NN OO SS XX ZZ';

const TURNED = new Map(
  PAIRS.split(' ').flatMap(([a = '', b = '']) => [[a, b] as const, [b, a] as const]),
);

/** Lone characters that become each other in less than half a turn. */
const SIDEWAYS = /^[NZ+×]$/;

/** What any deck might hold or be thought to: a lone character, or a number. */
const LIKELY = /^(.|[1-9]\d+)$/;

/** Whether a word, once turned, reads as another: a likely symbol, or one of the deck's `names`. */
export function readsAsAnother(word: string, names: ReadonlySet<string>): boolean {
  if (SIDEWAYS.test(word)) return true;
  const characters = Array.from(word, (character) => TURNED.get(character));
  const turned = characters.toReversed().join('');
  return characters.every(Boolean) && turned !== word && (LIKELY.test(turned) || names.has(turned));
}
