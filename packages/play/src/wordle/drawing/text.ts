import type { Translate } from '@sprout-arcade/locales';
import type { wordleMessages } from '@sprout-arcade/locales/wordle';
import { dateOfDay, MODES } from '@sprout-arcade/wordle-core';
import type { Refusal } from '../control/game-source.js';
import { guessesSpent, isPlaying, statusOf, type WordleGame } from '../control/game.js';
import { findLanguage, type GameLanguage } from '../control/language.js';
import type { WordleState } from '../control/state.js';
import type { GameResult } from '../storage/results.js';
import { boardsOf } from './board.js';
import { capitalsOf } from './shape.js';

/** A translator of Sproutle's text. */
export type WordleText = Translate<typeof wordleMessages>;

/** A numbered day's date, or its month or weekday. */
export function describeDay(day: number, part: 'day' | 'month' | 'weekday', t: WordleText): string {
  return t(`date.${part}`, { ms: dateOfDay(day).getTime() });
}

/** Some words on how a game went, marked if it had a hint. */
export function withHintMark(
  text: string,
  { hinted }: WordleGame | GameResult,
  t: WordleText,
): string {
  return hinted ? t('hint.mark', { text }) : text;
}

/** How a day of the archive went. */
export function describeDayResult(result: GameResult | undefined, t: WordleText): string {
  if (!result) return t('archive.unplayed');
  const text = result.won ? t('archive.won', { count: result.guesses }) : t('archive.lost');
  return withHintMark(text, result, t);
}

/** A game's mode, with its day or its length where those vary. */
export function describeGame({ kind, daily, length }: WordleGame, t: WordleText): string {
  if (daily) return t('title.daily', { date: describeDay(daily.day, 'day', t) });
  return kind === 'practice' ? t('title.practice', { length }) : t(`mode.${kind}`);
}

function languageSuffix(language: GameLanguage, t: WordleText): string {
  const implied = findLanguage(t('locale')) ?? 'en';
  return language === implied ? '' : ` · ${language.toUpperCase()}`;
}

/** A heading, with the code of the words' language unless that is what the interface implies. */
export function withLanguage(heading: string, language: GameLanguage, t: WordleText): string {
  return heading + languageSuffix(language, t);
}

/** What help says of a language's accents, if it has any. */
export function describeAccents(language: GameLanguage, t: WordleText): string[] {
  return language === 'en' ? [] : [t(`help.accents.${language}`)];
}

/** What is being played, and then any code of its language, which a short heading must not lose. */
export function describeModeInParts(
  { mode, game, language }: WordleState,
  t: WordleText,
): [heading: string, suffix: string] {
  const heading = game ? describeGame(game, t) : t(`mode.${mode.kind}`);
  return [heading, mode.kind === 'class' ? '' : languageSuffix(language, t)];
}

/** What is being played, as a heading. */
export function describeMode(state: WordleState, t: WordleText): string {
  return describeModeInParts(state, t).join('');
}

/** Some items as a list in a sentence: A, B and C. */
export function listOf(items: readonly string[], t: WordleText): string {
  return new Intl.ListFormat(t('locale')).format(items);
}

/** How the game ended or why there is none, or null while it goes on. */
export function describeEnding(
  { game, problem }: WordleState,
  t: WordleText,
): { title: string; body: string } | null {
  if (problem) {
    return { title: t(`problem.${problem.code}.title`), body: t(`problem.${problem.code}.body`) };
  }
  const status = game ? statusOf(game) : 'playing';
  if (!game || status === 'playing') return null;
  const title = withHintMark(t(`${status}.title`), game, t);
  if (status === 'expired') {
    return { title, body: t(game.hosted?.outdated ? 'expired.outdated' : 'expired.body') };
  }
  if (game.closedBy) {
    const { won, guesses: count } = game.closedBy;
    return { title, body: won ? t('closed.won', { count }) : t('closed.lost') };
  }
  const boards = boardsOf(game);
  const told = game.answers.filter((_, board) => status === 'won' || !boards[board]?.solved);
  const answer = listOf(told.map(capitalsOf(game)), t);
  const count = status === 'won' ? guessesSpent(game) : told.length;
  return { title, body: t(status === 'won' ? 'won.body' : 'lost.body', { answer, count }) };
}

function describeRefusal(refusal: Refusal, game: WordleGame, t: WordleText): string {
  const capitalise = capitalsOf(game);
  if (refusal.code === 'place') {
    return t('refusal.place', { letter: capitalise(refusal.letter), place: refusal.place + 1 });
  }
  if (refusal.code === 'count') {
    const { letter, count } = refusal;
    return t(count === 2 ? 'refusal.pair' : 'refusal.count', { letter: capitalise(letter), count });
  }
  const word = capitalise(game.draft.join(''));
  if (refusal.code !== 'unlisted')
    return t(`refusal.${refusal.code}`, { length: game.length, word });
  if (refusal.language === 'none') return t('refusal.classOnly', { word });
  const names = new Intl.DisplayNames(t('locale'), { type: 'language' });
  return t('refusal.classAndLanguage', { word, language: names.of(refusal.language) ?? '' });
}

/** The line above the board: why a guess was refused, or how many are left. Empty at the end. */
export function describePrompt({ game, refusal }: WordleState, t: WordleText): string {
  if (!game || !isPlaying(game)) return '';
  if (refusal) return describeRefusal(refusal, game, t);
  const spent = guessesSpent(game);
  if (spent === 0) return t(`prompt.${game.language ?? 'class'}`, { length: game.length });
  const left = t('prompt.left', { count: MODES[game.kind].guessLimit - spent });
  return spent > game.guesses.length ? t('prompt.unanswered', { left }) : left;
}
