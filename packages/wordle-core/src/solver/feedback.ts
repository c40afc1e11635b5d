// A feedback is a number in base 3, with a digit for each place: 0 absent, 1 present, 2 correct.
import { countBits, placesOf, type Group } from './vocabulary.js';

/** What one letter adds to a feedback, given its places in the guess and in the answer. */
export function shareOf(guessed: number, hidden: number): number {
  let unclaimed = countBits(hidden & ~guessed);
  let share = 0;
  for (let place = 1, digit = 1; place <= guessed; place <<= 1, digit *= 3) {
    if (guessed & hidden & place) share += 2 * digit;
    else if (guessed & place && unclaimed-- > 0) share += digit;
  }
  return share;
}

/** Works one feedback out, where there is no table to look in. */
export function feedbackOf(guess: readonly Group[], answer: readonly Group[]): number {
  return guess.reduce(
    (sum, { letter, places }) => sum + shareOf(places, placesOf(answer, letter)),
    0,
  );
}

/** A letter for each place: G is correct, Y present and B absent. */
export function feedbackText(feedback: number, length: number): string {
  let text = '';
  for (let rest = feedback; text.length < length; rest = Math.floor(rest / 3)) {
    text += 'BYG'.charAt(rest % 3);
  }
  return text;
}
