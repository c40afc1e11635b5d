import { coachTask, type WordleController } from '@sprout-arcade/play/wordle';
import type { TypedGame } from '@sprout-arcade/play/wordle/coach';
import type { ReactNode } from 'react';
import { useStore } from '../../../shell/use-store.js';
import { HelperSheet } from './helper.js';
import { HintSheet } from './hint.js';
import { ReviewSheet } from './review.js';
import { reviewerFor, ReviewerSheet } from './reviewer.js';

interface CoachProps {
  /** The last two are for a game played elsewhere, and not the one on the board. */
  readonly name: 'coach' | 'helper' | 'outside';
  readonly wordle: WordleController;
  readonly onOpen: (sheet: 'outside') => void;
}

/** The coach's dialogs, which are fetched only when one is opened. */
export default function Coach({ name, wordle, onOpen }: CoachProps): ReactNode {
  const { game, language } = useStore(wordle);
  const { colourBlind } = useStore(wordle.settings);
  function review(typed: TypedGame): void {
    reviewerFor(language).edit(typed);
    onOpen('outside');
  }

  if (name === 'helper')
    return <HelperSheet key={language} language={language} onReview={review} />;
  if (name === 'outside') {
    return <ReviewerSheet key={language} language={language} colourBlind={colourBlind} />;
  }
  if (!game) return null;
  // Another tab may play on while this one shows the coach.
  const key = `${game.id}/${game.guesses.length}`;
  if (coachTask(game) === 'review') return <ReviewSheet key={key} game={game} />;
  return <HintSheet key={key} wordle={wordle} game={game} />;
}
