import type { GuessBody } from '@sprout-arcade/protocol/wordle';
import {
  foldWord,
  replyTo,
  ReplyStatus,
  type GuessArgs,
  type GuessReply,
} from '@sprout-arcade/wordle-core';
import type { SqlUserDB } from './sql-user-db.js';
import type { Words } from './words.js';

/** A reply under the names that the assignment gives its fields. */
export function toBody({ replyStatus, guessResults, ...told }: GuessReply): GuessBody {
  return { reply_status: replyStatus, guess_results: guessResults, ...told };
}

/**
 * Plays a guess that names its turn, and keeps its reply, so that a retry is given that again. It
 * gives null if the turn is not this guess's to take, or the word is no longer the teacher's.
 */
export async function playTurn(
  games: SqlUserDB,
  words: Words,
  sent: GuessArgs & { readonly turn: number },
): Promise<GuessBody | null> {
  const { userId, guess, turn } = sent;
  const game = await games.getGame(userId);
  if (!game) return toBody({ replyStatus: ReplyStatus.INVALID_USER, guessResults: [] });
  const kept = game.guesses.find((other) => other.turn === turn);
  if (kept) return foldWord(kept.guess) === foldWord(guess) ? kept.reply : null;
  // A client is ahead only if the database has lost guesses, as in a power cut, and may go on.
  if (game.isOver || turn < game.guessCount || !words.isCurrent(game.answer)) return null;

  const reply = toBody(replyTo(guess, game, words));
  if (reply.reply_status === ReplyStatus.WORD_NOT_FOUND) return reply;
  const guesses = [...game.guesses, { turn, guess, reply }];
  const isKept = await games.keepGuesses(userId, game.guessCount, guesses);
  // If another guess took the turn first, this one is now either a retry or too late.
  return isKept ? reply : playTurn(games, words, sent);
}
