import { findIgnoredClue } from '@sprout-arcade/wordle-core';
import type { Refusal } from './game-source.js';
import { historiesOf, isHardMode, rulesOf, type WordleGame } from './game.js';

/** A game's draft as a guess, why no referee need see it, and whether the game stays in hard mode. */
export function readDraft(
  game: WordleGame,
  settings: { readonly hard: boolean },
): { readonly guess: string; readonly refusal: Refusal | null; readonly hard: boolean } {
  const guess = game.draft.join('');
  const isStrict = isHardMode(game, settings);
  const ignored = isStrict ? findIgnoredClue(guess, historiesOf(game).flat(), rulesOf(game)) : null;
  return {
    guess,
    refusal: game.draft.length < game.length ? { code: 'short' } : ignored,
    hard: isStrict && (game.hard || game.guesses.length === 0),
  };
}
