import { firstSeason } from './first-season.js';

/**
 * The daily words are kept apart from the lists, so a change to those cannot alter a past day. A
 * season repeats until the next begins. Never edit one: append another that begins in the future.
 */
const SEASONS = [{ firstDay: 0, words: firstSeason }];

/** The five-letter word of a day, as numbered by `dayNumber`. It is the same in every release. */
export function dailyWord(day: number): string {
  const season = SEASONS.findLast(({ firstDay }) => firstDay <= day);
  const word = season?.words[(day - season.firstDay) % season.words.length];
  if (!word) throw new RangeError(`day must be a whole number from 0 up, not ${day}`);
  return word;
}
