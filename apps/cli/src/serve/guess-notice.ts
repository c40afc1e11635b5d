import type { WordOptions } from '@sprout-arcade/server';
import { foldWord } from '@sprout-arcade/wordle-core';

function accentNotice({ answers, rules }: NonNullable<WordOptions['teacher']>): string {
  if (rules?.ignoreAccents) return ' Accents are ignored.';
  const isAccented = (word: string): boolean =>
    foldWord(word) !== foldWord(word, { ignoreAccents: true });
  return answers.some(isAccented) ? ' Accents must be typed, unless you add --ignore-accents.' : '';
}

/** Which guesses count in a teacher's game, and how to let more count. It is empty without one. */
export function guessNotice({ language = 'en', teacher }: WordOptions): string[] {
  if (!teacher) return [];
  const accents = accentNotice(teacher);
  if (teacher.anyGuess) return [`Any guess of the right length counts.${accents}`];
  const own = teacher.guesses.length > 0 ? 'your answers and guesses' : 'your words';
  if (!teacher.answers.some((word) => /\p{Script=Latin}/u.test(word))) {
    return [
      `In your list’s script, only ${own} count as guesses.${accents}`,
      'For more, add --guesses FILE or --any-guess.',
    ];
  }
  const more = 'For more, add --language CODE, --guesses FILE or --any-guess.';
  if (language === 'none') return [`Only ${own} count as guesses.${accents}`, more];
  const name = new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;
  return [`Guesses that count: ${own}, and ordinary ${name} words.${accents}`, more];
}

/** What a teacher must know about giving everyone one word. It is empty unless they do. */
export function sameWordNotice({ teacher }: WordOptions): string[] {
  if (!teacher?.sameWord) return [];
  return [
    'Everyone has the same word, so a pupil who throws away six guesses can tell it to all.',
    'To test a class, make a lesson instead.',
  ];
}
