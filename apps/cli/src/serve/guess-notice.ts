import type { WordOptions } from '@sprout-arcade/server';

/** Which guesses count in a teacher's game, and how to let more count. It is empty without one. */
export function guessNotice({ language = 'en', teacher }: WordOptions): string[] {
  if (!teacher) return [];
  const accents = teacher.rules?.ignoreAccents ? ' Accents are ignored.' : '';
  if (teacher.anyGuess) return [`Any guess of the right length counts.${accents}`];
  const own = teacher.guesses.length > 0 ? 'your answers and guesses' : 'your words';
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
