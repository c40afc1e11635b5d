import { historiesOf, type Game } from '../game.js';
import { RULES } from '../mode.js';
import { createConsultation, type CoachPorts, type Consultation } from './consultation.js';
import type { Question } from './order.js';

/** Whether a game hides one fixed word for six guesses, which is what the solver's figures mean. */
export function isClassic({ kind }: Game): boolean {
  return RULES[kind].boards === 1 && kind !== 'evasive';
}

/** A question about a game. */
export function questionAbout(game: Game, task: Question['task'], hard: boolean): Question {
  const { length, answers, kind } = game;
  const boards = historiesOf(game);
  const { limit } = RULES[kind];
  return { task, length, boards, answers, hard, limit, isClassic: isClassic(game) };
}

/** The review of a finished game. */
export function createReview(game: Game, ports: CoachPorts): Consultation {
  return createConsultation(ports, {}, () => questionAbout(game, 'review', game.hard))[0];
}
