import fc from 'fast-check';
import { Search } from '../solver/search.js';
import { createVocabulary } from '../solver/vocabulary.js';

/** Words of one length, with many repeated letters and some rare ones. */
const wordLists = fc.integer({ min: 4, max: 8 }).chain((length) => {
  const letter = fc.oneof(
    { arbitrary: fc.constantFrom('a', 'b', 'c', 'ж', '𝒳'), weight: 6 },
    { arbitrary: fc.constantFrom(...Array.from('klmnopqrst')), weight: 1 },
  );
  const word = fc
    .array(letter, { minLength: length, maxLength: length })
    .map((all) => all.join(''));
  return fc.record({
    answers: fc.uniqueArray(word, { minLength: 3, maxLength: 20, size: 'max' }),
    guesses: fc.array(word, { maxLength: 20, size: 'max' }),
  });
});

/** A search on such lists, and two sets of its answers. Its table is still empty. */
export const searches = wordLists.chain((lists) => {
  const all = [...lists.answers.keys()];
  const some = fc.subarray(all, { minLength: 1 });
  return fc.tuple(some, some).map(([one, another]) => {
    const search = new Search(createVocabulary(lists));
    // A failure would otherwise print the whole of the kernel's memory.
    const describe = () => JSON.stringify({ ...lists, one, another });
    const { words } = search.vocabulary;
    return { search, all, one, another, words, [fc.toStringMethod]: describe };
  });
});
