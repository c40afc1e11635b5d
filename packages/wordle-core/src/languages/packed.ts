// Long words in order mostly begin as the one before does. Writing each as the count of characters
// that it shares and then the rest, as in `0abaissais8t`, takes under half the room.

/** Packs sorted lower-case words. A line ends where the first two letters change. */
export function packWords(words: readonly string[]): string {
  const packed = words.map((word, index) => {
    const before = words[index - 1] ?? '';
    let shared = 0;
    while (shared < word.length && word[shared] === before[shared]) shared++;
    return `${shared < 2 ? '\n' : ''}${shared}${word.slice(shared)}`;
  });
  return packed.join('').trim();
}

/** The words that `packWords` was given. */
export function unpackWords(packed: string): string[] {
  let word = '';
  return Array.from(packed.matchAll(/(\d+)([^\d\n]+)/g), ([, shared, rest = '']) => {
    word = word.slice(0, Number(shared)) + rest;
    return word;
  });
}
