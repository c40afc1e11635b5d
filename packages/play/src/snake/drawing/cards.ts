import type { SnakeTranslate } from '@sprout-arcade/locales/snake';
import { gardenNamed, starsOf, type Obstacle, type Round } from '@sprout-arcade/snake-core/ways';
import type { SnakeState, Watched } from '../control/state.js';
import { snakeName, verdictOf } from './wording.js';

/** The words that cover the board. */
export interface ScreenText {
  readonly heading: string;
  readonly body: string;
  /** The result in points or moves, once the game is over. */
  readonly points?: string;
  /** A cleared garden's stars, out of three. */
  readonly stars?: number;
  /** A new record, or how the ghost did. */
  readonly record?: string;
}

/** A garden's result is its moves, a duel's both scores, and any other game's its points. */
function resultOf(round: Round, t: SnakeTranslate): Pick<ScreenText, 'points' | 'stars'> {
  const [count = 0, second] = round.snakes.map(({ scoreboard }) => scoreboard.score);
  if (second !== undefined) {
    // The scores are named, since a snake that crashes loses even if it leads.
    return { points: `${snakeName(round, 0, t)} ${count} – ${second} ${snakeName(round, 1, t)}` };
  }
  if (round.setup.garden === undefined) return { points: t('result.points', { count }) };
  if (round.status !== 'won') return {};
  return { points: t('result.moves', { count: round.steps }), stars: starsOf(round) };
}

function duelEnding(round: Round, t: SnakeTranslate): ScreenText {
  const { winner, status, snakes, setup } = round;
  const crashed = snakes.flatMap(({ crash }, snake) => (crash ? [snake] : []));
  const [loser = 0] = crashed;
  const reasons = {
    crashed: t(crashed.length > 1 ? 'duel.both' : `duel.crashed.${loser === 0 ? 0 : 1}`),
    'time-up': t('time-up.body', { steps: round.steps }),
    won: t('duel.reached', { steps: round.steps }),
  };
  const body = status === 'playing' ? '' : reasons[status];
  if (winner === null) return { heading: t('duel.draw'), body };
  if (setup.rival !== undefined && winner === 0) return { heading: t('won.heading'), body };
  return { heading: t('duel.winner', { name: snakeName(round, winner, t) }), body };
}

function crashText(into: Obstacle, t: SnakeTranslate): string {
  if (into === 'gate' || into === 'one-way') return t(`crashed.${into}`);
  return t(into === 'body' ? 'crashed.body' : 'crashed.wall');
}

function endingOf(round: Round, t: SnakeTranslate): ScreenText {
  const { status, steps, setup, snakes } = round;
  const [{ crash }] = snakes;
  if (snakes.length > 1) return duelEnding(round, t);
  if (crash) return { heading: t('crashed.heading'), body: crashText(crash.into, t) };
  if (status === 'won' && setup.garden !== undefined) {
    const { par, twoStars } = gardenNamed(setup.garden);
    const body = t(steps <= par ? 'cleared.par' : 'cleared.body', { par, twoStars });
    return { heading: t('cleared.heading'), body };
  }
  const ending = status === 'won' ? 'won' : 'time-up';
  return { heading: t(`${ending}.heading`), body: t(`${ending}.body`, { steps }) };
}

function remarksOf({ round, race, ghost, isRecord }: SnakeState, t: SnakeTranslate): string {
  const isGarden = round.setup.garden !== undefined;
  const remarks = isRecord ? [t(isGarden ? 'result.fewest' : 'result.record')] : [];
  if (round.setup.practice) remarks.push(t('status.practice'));
  if (isGarden && race?.end?.status === 'won') {
    remarks.push(t('race.moves', { steps: race.end.steps }));
  } else if (ghost && !isGarden) {
    remarks.push(t('race.points', { count: ghost.round.snakes[0].scoreboard.score }));
  }
  return remarks.join(' ');
}

function invitationOf(watched: Watched, t: SnakeTranslate): ScreenText {
  const result = resultOf(watched.playback.at(Infinity), t);
  return { heading: t('shared.heading'), body: verdictOf(watched, t), ...result };
}

/** The title, pause or result screen. It is null during play, and when a watched game pauses. */
export function screenOf(state: SnakeState, t: SnakeTranslate): ScreenText | null {
  const { phase, mode, round, watched } = state;
  if (watched) return phase === 'title' ? invitationOf(watched, t) : null;
  if (phase === 'title' || (phase === 'paused' && mode === 'manual')) {
    return { heading: t(`${phase}.heading`), body: t(`${phase}.body`) };
  }
  if (phase !== 'over') return null;
  if (round.status === 'playing') return { heading: t('failed.heading'), body: t('failed.body') };
  const record = remarksOf(state, t);
  return { ...endingOf(round, t), ...resultOf(round, t), ...(record && { record }) };
}
