import type { Translate } from '@sprout-arcade/locales';
import type { wordleMessages } from '@sprout-arcade/locales/wordle';
import { dateOfDay } from '@sprout-arcade/wordle-core';
import { boardsOf, RESULT_NAMES, type Leaf } from './board.js';
import { guessesSpent, isBegun, isPlaying, statusOf, type Game } from './game.js';
import { capitals } from './letters.js';
import { RULES } from './mode.js';
import type { Refusal } from './referee.js';
import { IMPORT_LIMIT_MB, type ImportOutcome, type Result } from './results.js';
import type { WordleState } from './state.js';

/** A translator of Sproutle's text. */
export type WordleText = Translate<typeof wordleMessages>;

/** A numbered day's date, or its month or weekday. */
export function describeDay(day: number, part: 'day' | 'month' | 'weekday', t: WordleText): string {
  return t(`date.${part}`, { ms: dateOfDay(day).getTime() });
}

/** Some words on how a game went, marked if it had a hint. */
export function withHintMark(text: string, { hinted }: Game | Result, t: WordleText): string {
  return hinted ? t('hint.mark', { text }) : text;
}

/** How a day of the archive went. */
export function describeDayResult(result: Result | undefined, t: WordleText): string {
  if (!result) return t('archive.unplayed');
  const text = result.won ? t('archive.won', { count: result.guesses }) : t('archive.lost');
  return withHintMark(text, result, t);
}

/** A game's mode, with its day or its length where those vary. */
export function describeGame({ kind, daily, length }: Game, t: WordleText): string {
  if (daily) return t('title.daily', { date: describeDay(daily.day, 'day', t) });
  return kind === 'practice' ? t('title.practice', { length }) : t(`mode.${kind}`);
}

/** What is being played, as a heading. */
export function describeMode({ mode, game }: WordleState, t: WordleText): string {
  return game ? describeGame(game, t) : t(`mode.${mode.kind}`);
}

/** Some items as a list in a sentence: A, B and C. */
export function listOf(items: readonly string[], t: WordleText): string {
  return new Intl.ListFormat(t('locale')).format(items);
}

/** A leaf in words, for a player who cannot see its colour. */
export function describeLeaf({ letter, result }: Leaf, t: WordleText): string {
  const name = capitals(letter);
  return result === undefined ? name : t(`letter.${RESULT_NAMES[result]}`, { letter: name });
}

/** What a key shows, given its `keyLeaves`, or undefined if it shows no more than its letter. */
export function describeKey(leaves: readonly Leaf[], t: WordleText): string | undefined {
  const clues = leaves.flatMap((leaf, board) => {
    if (leaf.result === undefined) return [];
    const clue = describeLeaf(leaf, t);
    return leaves.length > 1 ? t('keyboard.onBoard', { clue, number: board + 1 }) : clue;
  });
  return clues.join(t('comma')) || undefined;
}

/** The row at an index, in words: a guess with its results, the draft, or nothing yet. */
export function describeRow(leaves: readonly Leaf[], index: number, t: WordleText): string {
  const letters = leaves.map((leaf) => describeLeaf(leaf, t)).join(t('comma'));
  return t('board.row', { number: index + 1, letters: letters || t('board.empty') });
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
  if (status === 'expired') return { title, body: t('expired.body') };
  const boards = boardsOf(game);
  const told = game.answers.filter((_, board) => status === 'won' || !boards[board]?.solved);
  const answer = listOf(told.map(capitals), t);
  const count = status === 'won' ? guessesSpent(game) : told.length;
  return { title, body: t(`${status}.body`, { answer, count }) };
}

function describeRefusal(refusal: Refusal, game: Game, t: WordleText): string {
  if (refusal.code === 'place') {
    return t('refusal.place', { letter: capitals(refusal.letter), place: refusal.place + 1 });
  }
  if (refusal.code === 'count') {
    const { letter, count } = refusal;
    return t(count === 2 ? 'refusal.pair' : 'refusal.count', { letter: capitals(letter), count });
  }
  return t(`refusal.${refusal.code}`, { length: game.length, word: capitals(game.draft.join('')) });
}

/** The line above the board: why a guess was refused, or how many are left. Empty at the end. */
export function describePrompt({ game, refusal }: WordleState, t: WordleText): string {
  if (!game || !isPlaying(game)) return '';
  if (refusal) return describeRefusal(refusal, game, t);
  const spent = guessesSpent(game);
  if (spent === 0) return t(game.hosted ? 'prompt.class' : 'prompt.first', { length: game.length });
  const left = t('prompt.left', { count: RULES[game.kind].limit - spent });
  return spent > game.guesses.length ? t('prompt.unanswered', { left }) : left;
}

/** What became of an import. */
export function describeImport(outcome: ImportOutcome, name: string, t: WordleText): string {
  if ('fault' in outcome) return t(`import.${outcome.fault}`, { name, limit: IMPORT_LIMIT_MB });
  return outcome.added > 0 ? t('import.added', { count: outcome.added }) : t('import.nothing');
}

/** The latest guess, on each board that it went on. */
function describeLatest(game: Game, t: WordleText): string[] {
  const boards = boardsOf(game);
  const index = game.guesses.length - 1;
  return boards.flatMap(({ rows }, board) => {
    const leaves = rows[index]?.leaves ?? [];
    if (leaves.length === 0) return [];
    const name = boards.length > 1 ? [t('board.numbered', { number: board + 1 })] : [];
    return [...name, describeRow(leaves, index, t)];
  });
}

/** What a screen reader should say of the latest change. */
export function announce(state: WordleState, t: WordleText): string {
  const { game, refusal } = state;
  const ending = describeEnding(state, t);
  const closing = ending?.body ?? describePrompt(state, t);
  if (!game) return ending ? `${ending.title}. ${closing}` : '';
  if (refusal) return closing;
  if (!ending && game.draft.length > 0) {
    return describeRow(
      game.draft.map((letter) => ({ letter })),
      game.guesses.length,
      t,
    );
  }
  const news = isBegun(game) ? describeLatest(game, t) : [describeGame(game, t)];
  return [...news, closing].join('. ');
}
