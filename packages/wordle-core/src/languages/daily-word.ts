import type { WordLanguage } from './rules.js';

/** These are kept apart from the lists, so a change to those cannot alter a day. Never edit one. */
const SEASONS = {
  fr: () => import('./first-season-fr.js'),
  es: () => import('./first-season-es.js'),
};

/** A language's word of a day, as numbered by `dayNumber`. It is the same in every release. */
export async function loadDailyWord(language: WordLanguage, day: number): Promise<string> {
  const { firstSeason } = await SEASONS[language]();
  const word = day >= 0 ? firstSeason[day % firstSeason.length] : undefined;
  if (!word) throw new RangeError(`day must be a whole number from 0 up, not ${day}`);
  return word;
}
