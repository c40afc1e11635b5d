import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import type { ReplayProblem } from '@sprout-arcade/snake-core';
import { countdownNumber } from '../control/countdown.js';
import { speedOf, type SnakeState } from '../control/state.js';
import { bestOf, categoryOf, type ScoreCategory } from '../storage/high-scores.js';

/** The words that cover the board. */
interface ScreenText {
  readonly heading: string;
  readonly body: string;
  /** The final score, once the game is over. */
  readonly points?: string;
  readonly record?: string;
}

/** The title, pause or result screen. It is null during play, and when a watched game pauses. */
export function screenOf(state: SnakeState, t: SnakeTranslate): ScreenText | null {
  const { phase, mode, game, isRecord } = state;
  if (phase === 'title' || (phase === 'paused' && mode === 'manual')) {
    return { heading: t(`${phase}.heading`), body: t(`${phase}.body`) };
  }
  if (phase !== 'over' || mode === 'replay') return null;
  if (game.status === 'playing') return { heading: t('failed.heading'), body: t('failed.body') };
  return {
    heading: t(`${game.status}.heading`),
    body: t(`${game.status}.body`, { steps: game.steps }),
    points: t('result.points', { count: game.scoreboard.score }),
    ...(isRecord && { record: t('result.record') }),
  };
}

/** The rules of a category in a few words, such as `10×10 · Wrap-around`. */
export function rulesOf(
  { size, edges, day }: Pick<ScoreCategory, 'edges' | 'day'> & { readonly size: string },
  t: SnakeTranslate,
): string {
  const daily = day === null ? [] : [t('rules.daily', { ms: Date.parse(`${day}T12:00`) })];
  // A line may break between the parts, but not inside one.
  const parts = [size, t(`edges.${edges}`), ...daily];
  return parts.map((part) => part.replaceAll(' ', '\u00A0')).join(' · ');
}

/** What stands beside the board: which game this is, and how far it has come. */
export function statusOf(
  state: SnakeState,
  t: SnakeTranslate,
): Record<'title' | 'rules' | 'progress', string> & { readonly best: number | null } {
  const { mode, phase, setup, game, length, scores, slowest } = state;
  const { steps, status } = game;
  const name = t(mode === 'replay' ? 'player.replay' : `player.${setup.player}`);
  const title = phase === 'paused' ? t('status.paused', { name }) : name;
  if (mode !== 'replay') {
    const best = bestOf(scores, categoryOf(setup, slowest ?? speedOf(state)))?.score ?? null;
    return { title, rules: rulesOf(setup, t), progress: t('status.move', { steps }), best };
  }
  const replayed = { size: `${game.board.cols}×${game.board.rows}`, edges: game.edges, day: null };
  const rules = status === 'playing' ? rulesOf(replayed, t) : t(`status.${status}`);
  return { title, rules, progress: t('status.moveOf', { steps, length }), best: null };
}

/** Why a replay was refused, and what to do instead. */
export function problemText(problem: ReplayProblem, t: SnakeTranslate): string {
  return t(`problem.${problem.code}`, problem);
}

/** What a screen reader should say. It changes with each apple that a person eats, not each move. */
export function announcementOf(state: SnakeState, t: SnakeTranslate): string {
  const screen = screenOf(state, t);
  if (screen?.points) return `${t('say.result', { ...screen })} ${screen.record ?? ''}`.trim();
  if (screen) return screen.heading;
  const { mode, phase, game } = state;
  if (phase === 'countdown') return String(countdownNumber(state));
  if (phase !== 'playing') {
    const { title, progress } = statusOf(state, t);
    return `${title}. ${progress}.`;
  }
  if (mode !== 'manual' || !game.apple)
    return t(mode === 'replay' ? 'say.replay' : 'say.automatic');
  const { x, y } = game.apple;
  return t('say.manual', { score: game.scoreboard.score, column: x + 1, row: y + 1 });
}
