import { dateOfDay } from '@sprout-arcade/wordle-core';
import type { Translate } from '../messages.js';
import {
  boardsOf,
  guessesSpent,
  RESULT_NAMES,
  statusOf,
  type Board,
  type Clue,
  type Game,
} from './game.js';
import { capitals } from './letters.js';
import type { wordleMessages } from './messages/index.js';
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

/** A clue in words, for a player who cannot see its colour. */
export function describeClue({ letter, result }: Clue, t: WordleText): string {
  return t(`letter.${RESULT_NAMES[result]}`, { letter: capitals(letter) });
}

/** One row of a board in words: a guess with its clues, the draft, or nothing yet. */
export function describeRow(game: Game, board: Board, index: number, t: WordleText): string {
  const typed = !board.solved && index === board.rows.length ? game.draft.map(capitals) : [];
  const parts = board.rows[index]?.map((clue) => describeClue(clue, t)) ?? typed;
  return t('board.row', { number: index + 1, letters: parts.join(t('comma')) || t('board.empty') });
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
  const answer = new Intl.ListFormat(t('locale')).format(told.map(capitals));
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
  if (!game || statusOf(game) !== 'playing') return '';
  if (refusal) return describeRefusal(refusal, game, t);
  const spent = guessesSpent(game);
  if (spent === 0) return t('prompt.first', { length: game.length });
  const left = t('prompt.left', { count: RULES[game.kind].limit - spent });
  return spent > game.guesses.length ? t('prompt.unanswered', { left }) : left;
}

/** What became of an import. */
export function describeImport(outcome: ImportOutcome, name: string, t: WordleText): string {
  if ('fault' in outcome) return t(`import.${outcome.fault}`, { name, limit: IMPORT_LIMIT_MB });
  return outcome.added > 0 ? t('import.added', { count: outcome.added }) : t('import.nothing');
}

/** What a screen reader should say of the latest change. */
export function announce(state: WordleState, t: WordleText): string {
  const { game, refusal } = state;
  const closing = describeEnding(state, t)?.body ?? describePrompt(state, t);
  if (!game || refusal) return closing;
  const boards = boardsOf(game);
  const open = boards.find(({ solved }) => !solved);
  const count = game.guesses.length;
  if (open && game.draft.length > 0 && statusOf(game) === 'playing') {
    return describeRow(game, open, count, t);
  }
  const latest = boards.flatMap((board, index) => {
    if (count === 0 || board.rows.length < count) return [];
    const row = describeRow(game, board, count - 1, t);
    return boards.length > 1 ? `${t('board.numbered', { number: index + 1 })}. ${row}` : row;
  });
  return [...latest, closing].join('. ');
}
