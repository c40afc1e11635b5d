import { coachTask, type WordleController } from '@sprout-arcade/play/wordle';
import type { ReactNode } from 'react';
import { useStore } from '../../../shell/use-store.js';
import { HelperSheet } from './helper.js';
import { HintSheet } from './hint.js';
import { ReviewSheet } from './review.js';

interface CoachProps {
  /** Whether it is for a game played elsewhere, and not the one on the board. */
  readonly isHelper: boolean;
  readonly wordle: WordleController;
}

/** The coach's dialogs, which are fetched only when one is opened. */
export default function Coach({ isHelper, wordle }: CoachProps): ReactNode {
  const { game, language } = useStore(wordle);
  if (isHelper) return <HelperSheet key={language} language={language} />;
  if (!game) return null;
  // Another tab may play on while this one shows the coach.
  const key = `${game.id}/${game.guesses.length}`;
  if (coachTask(game) === 'review') return <ReviewSheet key={key} game={game} />;
  return <HintSheet key={key} wordle={wordle} game={game} />;
}
