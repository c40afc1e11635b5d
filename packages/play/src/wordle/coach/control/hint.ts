import type { WordleController } from '../../control/controller.js';
import { isHardMode, type WordleGame } from '../../control/game.js';
import { questionAbout } from './game-question.js';
import { createCoachSession, type CoachPorts, type CoachSession } from './session.js';
import type { Findings } from './task.js';

/** What a hint gives away, in order. */
export const HINT_STEPS = ['count', 'letter', 'guess'] as const;

/** How many of the steps are on show, and what they are made from. */
export type HintState = { readonly shown: number } & Findings;

/** A hint for the next guess of a game. */
export interface Hint extends CoachSession<HintState> {
  /** Shows one more step, if the coach has it yet, and marks the game as hinted. */
  readonly reveal: () => void;
}

/** A hint that gives nothing away, and leaves no mark, until its first step is asked for. */
export function createHint(wordle: WordleController, game: WordleGame, ports: CoachPorts): Hint {
  const hard = isHardMode(game, wordle.settings.getState());
  const [session, change] = createCoachSession(ports, { shown: 0 }, () =>
    questionAbout(game, 'advise', hard),
  );

  function reveal(): void {
    const { shown, advice } = session.getState();
    if (!advice || shown === HINT_STEPS.length) return;
    wordle.markHinted();
    change({ shown: shown + 1 });
  }

  return { ...session, reveal };
}
