import type { GameLanguage } from '../../control/language.js';
import { openKeptReviews, type KeptReview } from '../storage/kept-reviews.js';
import {
  readGame,
  reviewQuestion,
  type GameFault,
  type OutsideGame,
  type TypedGame,
} from './outside-game.js';
import { overallMarks } from './overall.js';
import { createCoachSession, type CoachPorts, type CoachSession } from './session.js';

interface ReviewerInput {
  readonly typed: TypedGame;
  readonly fault: GameFault | null;
  /** The game under review. While there is none, a view shows the form and the kept reviews. */
  readonly game: OutsideGame | null;
  /** Oldest first. */
  readonly kept: readonly KeptReview[];
}

/** Reviews games that were played elsewhere, and keeps each review. */
export interface Reviewer extends CoachSession<ReviewerInput> {
  /** Shows the form, with some changes. */
  readonly edit: (changes: Partial<TypedGame>) => void;
  readonly submit: () => void;
  readonly open: (kept: KeptReview) => void;
  /** Puts the game on show back in the form. The review that is next kept takes the place of its own. */
  readonly correct: () => void;
  /** Shows the form, and gives up any correction. */
  readonly leave: () => void;
  readonly remove: (kept: KeptReview) => void;
  /** Takes up what another tab or an import has kept. */
  readonly refresh: () => void;
}

/** A reviewer with an empty form. */
export function createReviewer(ports: CoachPorts, language: GameLanguage): Reviewer {
  const reviews = openKeptReviews(ports.host);
  const typed = { language, guesses: '', answer: '', hard: false };
  const [session, change] = createCoachSession<ReviewerInput>(
    ports,
    { typed, fault: null, game: null, kept: reviews.all() },
    ({ game }) => game && reviewQuestion(game),
  );
  const { getState } = session;
  const refresh = (): void => change({ kept: reviews.all() });
  /** The game that the form corrects, and a submitted game whose review is still to be kept. */
  let mistaken: OutsideGame | undefined;
  let submitted: OutsideGame | undefined;

  session.subscribe(() => {
    const { status, review, game } = getState();
    const { skill, luck } = overallMarks(review?.[0] ?? []);
    if (status !== 'done' || game !== submitted || skill === undefined) return;
    reviews.keep({ ...game, skill, luck }, mistaken);
    [mistaken, submitted] = [undefined, undefined];
    change({ kept: reviews.all(), typed: { ...getState().typed, guesses: '', answer: '' } });
  });

  function show(game: OutsideGame | null): void {
    change({ game, fault: null });
    session.start();
  }

  function edit(changes: Partial<TypedGame>): void {
    const next = { ...getState().typed, ...changes };
    // Whoever empties the form has given up the correction.
    if (next.guesses.trim() === '') mistaken = undefined;
    change({ typed: next, fault: null });
    if (getState().game) show(null);
  }

  function submit(): void {
    if (getState().game) return;
    const reading = readGame(getState().typed);
    if ('fault' in reading) {
      change(reading);
      return;
    }
    show(reading.game);
    submitted = reading.game;
  }

  function correct(): void {
    const { game } = getState();
    if (!game) return;
    const { language, guesses, answer, hard } = game;
    edit({
      language,
      hard,
      guesses: guesses.join(' '),
      answer: answer === guesses.at(-1) ? '' : answer,
    });
    mistaken ??= game;
  }

  function leave(): void {
    mistaken = undefined;
    edit({});
  }

  function remove(kept: KeptReview): void {
    reviews.remove(kept);
    refresh();
  }

  return { ...session, edit, submit, open: show, correct, leave, remove, refresh };
}
