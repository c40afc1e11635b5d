import type { WordOptions } from '@sprout-arcade/server';
import { foldLetters, type LetterRules } from '@sprout-arcade/wordle-core';

/** Which guesses count in a teacher's game, and how to let more count. It is empty without one. */
export function guessNotice({ ordinary, language = 'en', teacher }: WordOptions): string[] {
  if (!teacher) return [];
  const accents = teacher.rules?.ignoreAccents ? ' Accents are ignored.' : '';
  if (teacher.anyGuess) return [`Any guess of the right length counts.${accents}`];
  const own = teacher.guesses.length > 0 ? 'your answers and guesses' : 'your words';
  const more = 'For more, add --language CODE, --guesses FILE or --any-guess.';
  if (language === 'none') return [`Only ${own} count as guesses.${accents}`, more];

  const lengthsOf = (words: readonly string[], rules?: LetterRules): number[] =>
    [...new Set(words.map((word) => foldLetters(word, rules).length))].sort((a, b) => a - b);
  const covered = lengthsOf(ordinary.guesses, ordinary.rules);
  const others = lengthsOf(teacher.answers, teacher.rules).filter(
    (length) => !covered.includes(length),
  );
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
  const range = [...new Set([covered[0], covered.at(-1)])].join(' to ');
  const uncovered = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
    others.map(String),
  );
  return [
    `Guesses that count: ${own}, and ${name} words of ${range} letters.${accents}`,
    ...(others.length > 0 ? [`So at ${uncovered} letters, only ${own} count.`] : []),
    more,
  ];
}
