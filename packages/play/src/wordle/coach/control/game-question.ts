import { GUESS_LIMIT, MODES } from '@sprout-arcade/wordle-core';
import { historiesOf, type WordleGame } from '../../control/game.js';
import type { Question } from './request.js';
import { createCoachSession, type CoachPorts, type CoachSession } from './session.js';

/** Whether a game hides one fixed word for six guesses, which is what the solver's figures mean. */
export function isClassic({ kind }: WordleGame): boolean {
  const { boards, guessLimit, isEvasive } = MODES[kind];
  return boards === 1 && guessLimit === GUESS_LIMIT && !isEvasive;
}

/** A question about a game. */
export function questionAbout(game: WordleGame, task: Question['task'], hard: boolean): Question {
  const { length, answers, kind, language = 'en' } = game;
  const boards = historiesOf(game);
  const limit = MODES[kind].guessLimit;
  return { task, length, language, boards, answers, hard, limit, isClassic: isClassic(game) };
}

/** The review of a finished game. */
export function createReview(game: WordleGame, ports: CoachPorts): CoachSession {
  return createCoachSession(ports, {}, () => questionAbout(game, 'review', game.hard))[0];
}
