// Rewrites the word lists, their grades and their credits. Run it with `pnpm words`.
import { writeFileSync } from 'node:fs';
import type { WordLists } from '../src/dictionary.js';
import { packWords } from '../src/languages/packed.js';
import { selectLanguageWords } from './select-language-words.js';
import { selectGuesses, selectNewerWords, selectWords } from './select-words.js';
import { credits } from './sources.js';
import { createGrader, gradeEnglish } from './weigh-words.js';

const LENGTHS = { four: 4, five: 5, six: 6, seven: 7, eight: 8 };
const LONG_LENGTHS = [9, 10, 11, 12, 13, 14];
const HEADER =
  '// Made by scripts/make-word-lists.ts. The sources and their licences are in CREDITS.txt.';

/** One line for each pair of first letters, so that a change to a list makes a small diff. */
function listLiteral(words: readonly string[]): string {
  const text = words
    .map((word, index) => (words[index - 1]?.startsWith(word.slice(0, 2)) ? ' ' : '\n') + word)
    .join('');
  if (words.length === 0) return '[]';
  return `\`${text.trim()}\`.split(/\\s/)`;
}

function write(path: string, paragraphs: readonly string[]): void {
  const text = `${paragraphs.join('\n\n')}\n`.replaceAll('\r\n', '\n');
  writeFileSync(new URL(`../${path}`, import.meta.url), text);
}

function writePacked(name: string, words: readonly string[]): void {
  // Without the annotation, the declaration file would repeat the whole list as its type.
  write(`src/languages/${name}.generated.ts`, [
    HEADER,
    `export const packed: string = \`${packWords(words)}\`;`,
  ]);
}

function writeLists(path: string, { answers, guesses }: WordLists): void {
  write(`src/${path}.generated.ts`, [
    HEADER,
    `export const answers: readonly string[] = ${listLiteral(answers)};`,
    `export const guesses: readonly string[] = ${listLiteral(guesses)};`,
  ]);
  console.log(`${path}: ${answers.length} answers, ${guesses.length} further guesses`);
}

/** A grade for each word that `wordsOf` gives, at each length that has answers. */
function writeGrades(
  language: string,
  wordsOf: (length: number) => WordLists,
  grade: (word: string) => string,
): void {
  const entries = Object.values(LENGTHS).map((length) => {
    const { answers, guesses } = wordsOf(length);
    const grades = [...answers, ...guesses].map(grade).join('');
    return `  ${length}: \`${grades.replaceAll(/.{1,400}/g, '\n$&')}\`,`;
  });
  write(`src/advice/grades-${language}.generated.ts`, [
    HEADER,
    `export const grades: Readonly<Record<number, string>> = {\n${entries.join('\n')}\n};`,
  ]);
}

for (const [name, length] of Object.entries(LENGTHS)) {
  writeLists(`words/${name}-letters`, selectWords(length));
}

const newerWords = selectNewerWords();
write('src/words/newer-words.generated.ts', [
  HEADER,
  `export const newerWords: readonly string[] = ${listLiteral(newerWords)};`,
]);

function englishWords(length: number): WordLists {
  const { answers, guesses } = selectWords(length);
  return { answers, guesses: [...guesses, ...newerWords.filter((word) => word.length === length)] };
}
writeGrades('en', englishWords, gradeEnglish);

for (const language of ['fr', 'es'] as const) {
  for (let length = 2; length <= 8; length++) {
    writeLists(`languages/${language}-${length}`, selectLanguageWords(language, length));
  }
  writeGrades(language, (length) => selectLanguageWords(language, length), createGrader(language));
  for (const length of LONG_LENGTHS) {
    writePacked(`${language}-${length}`, selectLanguageWords(language, length).guesses);
  }
}

for (const length of [2, 3, ...LONG_LENGTHS]) writePacked(`en-${length}`, selectGuesses(length));

write('CREDITS.txt', [
  'The word lists in this package were selected from, and filtered with, these npm packages.',
  ...credits.map(({ name, use, licence }) => `==== ${name} ====\n${use}\n\n${licence}`),
]);
