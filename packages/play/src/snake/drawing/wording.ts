import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { gardenNamed, GARDENS, isCutOff, type Round } from '@sprout-arcade/snake-core/ways';
import {
  isPuzzle,
  lengthOf,
  type SnakeProblem,
  type SnakeState,
  type Watched,
} from '../control/state.js';
import type { ScoreCategory } from '../storage/high-scores.js';
import { sizeOf } from '../storage/settings.js';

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

/** A garden's number and name. */
export function gardenTitle(garden: string, t: SnakeTranslate): string {
  const number = GARDENS.findIndex(({ id }) => id === garden) + 1;
  return `${number}. ${t(`garden.${gardenNamed(garden).id}`)}`;
}

/** What a duel's snake is called. */
export function snakeName({ setup }: Round, snake: number, t: SnakeTranslate): string {
  if (setup.rival === undefined) return t(snake === 0 ? 'snake.0' : 'snake.1');
  return t(snake === 0 ? 'snake.you' : 'snake.rival');
}

/** Stars out of three, as characters. */
export function starText(stars: number): string {
  return '★'.repeat(stars) + '☆'.repeat(3 - stars);
}

/** Whether a replay's score can be trusted, in a sentence. */
export function verdictOf({ verdict, playback }: Watched, t: SnakeTranslate): string {
  return t(
    playback.setup.practice && verdict === 'verified' ? 'status.practice' : `verdict.${verdict}`,
  );
}

function nameOf({ mode, setup, escape, race }: SnakeState, t: SnakeTranslate): string {
  if (mode === 'replay') return t(escape ? 'player.escape' : 'player.replay');
  if (setup.garden !== undefined) return gardenTitle(setup.garden, t);
  if (setup.way !== 'standard') return t(`way.${setup.way}`);
  return t(race ? `race.${race.against}` : `player.${setup.player}`);
}

function replayRules({ setup, board, edges, status, snakes }: Round, t: SnakeTranslate): string {
  if (setup.garden !== undefined) return gardenTitle(setup.garden, t);
  const into = snakes[0].crash?.into;
  if (setup.way === 'standard' && status === 'won') return t('status.won');
  if (setup.way === 'standard' && into) return t(`status.hit-${into === 'body' ? into : 'wall'}`);
  const rules = rulesOf({ size: sizeOf(board), edges, day: null }, t);
  return setup.way === 'standard' ? rules : `${t(`way.${setup.way}`)} · ${rules}`;
}

/** What stands beside the board: which game this is, and how far it has come. */
export function statusOf(
  state: SnakeState,
  t: SnakeTranslate,
): Record<'title' | 'rules' | 'progress', string> {
  const { mode, phase, setup, round } = state;
  const { steps } = round;
  const name = nameOf(state, t);
  const title = phase === 'paused' ? t('status.paused', { name }) : name;
  if (mode === 'replay') {
    const progress = t('status.moveOf', { steps, length: lengthOf(state) });
    return { title, rules: replayRules(round, t), progress };
  }
  const rules =
    setup.garden === undefined
      ? rulesOf({ ...setup, size: sizeOf(setup.board) }, t)
      : t(isPuzzle(state) ? 'options.puzzle' : 'way.garden');
  return { title, rules, progress: t('status.move', { steps }) };
}

/** One sentence on the game on show: a garden's idea, a way out, or whether a replay is verified. */
export function noteOf(state: SnakeState, t: SnakeTranslate): string | null {
  const { watched, escape, setup, round } = state;
  if (watched && escape) {
    return t(escape.isProved ? 'escape.proved' : 'escape.found', { steps: escape.after });
  }
  if (watched) return verdictOf(watched, t);
  if (setup.practice) return t('status.practice');
  if (setup.garden === undefined) return null;
  if (isCutOff(round)) return t(isPuzzle(state) ? 'status.cutOff' : 'status.lost');
  return t(`hint.${gardenNamed(setup.garden).id}`);
}

/** Why something could not be done, and what to do instead. */
export function problemText(problem: SnakeProblem, t: SnakeTranslate): string {
  return t(`problem.${problem.code}`, problem);
}
