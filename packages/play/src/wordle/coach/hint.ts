import type { Wordle } from '../controller.js';
import type { Game } from '../game.js';
import { isHardMode } from '../settings.js';
import { createConsultation, type CoachPorts, type Consultation } from './consultation.js';
import { questionAbout } from './game-question.js';
import type { Findings } from './service.js';

/** What a hint gives away, in order. */
export const HINT_STEPS = ['count', 'letter', 'guess'] as const;

/** How many of the steps are on show, and what they are made from. */
export type HintState = { readonly shown: number } & Findings;

/** A hint for the next guess of a game. */
export interface Hint extends Consultation<HintState> {
  /** Shows one more step, if the coach has it yet, and marks the game as hinted. */
  readonly reveal: () => void;
}

/** A hint that gives nothing away, and leaves no mark, until its first step is asked for. */
export function createHint(wordle: Wordle, game: Game, ports: CoachPorts): Hint {
  const hard = isHardMode(game, wordle.settings);
  const [consultation, change] = createConsultation(ports, { shown: 0 }, () =>
    questionAbout(game, 'advise', hard),
  );

  function reveal(): void {
    const { shown, advice } = consultation.getState();
    if (!advice || shown === HINT_STEPS.length) return;
    wordle.markHinted();
    change({ shown: shown + 1 });
  }

  return { ...consultation, reveal };
}
