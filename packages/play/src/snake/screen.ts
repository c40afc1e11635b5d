import type { SnakeTranslate } from './messages.js';
import type { SnakeState } from './state.js';

/** The words that cover the board. */
interface Screen {
  readonly heading: string;
  readonly body: string;
  /** The final score, once the game is over. */
  readonly points?: string;
}

/** The title, pause or result screen, or null while the game runs. */
export function screenOf({ phase, game }: SnakeState, t: SnakeTranslate): Screen | null {
  if (phase === 'title' || phase === 'paused') {
    return { heading: t(`${phase}.heading`), body: t(`${phase}.body`) };
  }
  if (game.status === 'playing') return null;
  return {
    heading: t(`${game.status}.heading`),
    body: t(`${game.status}.body`, { steps: game.steps }),
    points: t('result.points', { count: game.scoreboard.score }),
  };
}

/** What a screen reader should say. It changes with each apple that a person eats, not each move. */
export function announcementOf(state: SnakeState, t: SnakeTranslate): string {
  const screen = screenOf(state, t);
  if (screen) return screen.points ? t('say.result', { ...screen }) : screen.heading;
  const { apple, scoreboard } = state.game;
  if (state.mode === 'automatic' || !apple) return t('say.automatic');
  return t('say.manual', { score: scoreboard.score, column: apple.x + 1, row: apple.y + 1 });
}
