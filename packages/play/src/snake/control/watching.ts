import {
  createPlayback,
  findWayOut,
  takeOver,
  type GameRecord,
  type RecordReading,
} from '@sprout-arcade/snake-core/ways';
import { linkTo } from '../storage/replay-file.js';
import { raceAgainst } from './race.js';
import type { Session } from './session.js';
import { byHand } from './setup.js';
import type { Race, SnakeState, Watched } from './state.js';

function ownGame(record: GameRecord): Watched {
  const playback = createPlayback(record);
  return { playback, verdict: 'verified', score: playback.at(Infinity).snakes[0].scoreboard.score };
}

/** Shows a replay from a file or a link, or why it was refused. `invites` offers a race first. */
export function openReplay(session: Session, reading: RecordReading, invites: boolean): void {
  session.pause();
  if (reading.ok) session.watch(reading, { phase: invites ? 'title' : 'playing' });
  else session.update({ problem: reading.problem, sheet: null });
}

/** Plays the present game again from its start. */
export function watchOwnGame(session: Session): void {
  const { watched } = session.getState();
  session.watch(watched ?? ownGame(session.source().record()), { phase: 'playing' });
}

/** Goes to a move of the replay on show. */
export function seek(session: Session, move: number): void {
  const source = session.source();
  if (!source.seek) return;
  session.update({ phase: 'paused' });
  source.seek(move);
  session.showStill();
}

/** Opens the sheet with a link to the present game, if a link can hold it. */
export function share(session: Session): void {
  const { watched } = session.getState();
  // A link has only the seed, so it would turn a file with other apples into a verified game.
  const link = watched && watched.verdict !== 'verified' ? null : linkTo(session.source().record());
  session.update(link === null ? { problem: { code: 'no-link' } } : { link, sheet: 'share' });
}

/** The race that the replay on show offers, if it does. */
export function raceOnOffer({ watched, escape }: SnakeState): Race | null {
  return watched?.verdict === 'verified' && !escape
    ? raceAgainst('replay', watched.playback)
    : null;
}

/** Whether the game on show is a standard one that a person has lost. */
export function canLearn({ mode, round }: SnakeState): boolean {
  return mode === 'manual' && round.setup.way === 'standard' && round.status === 'crashed';
}

/** Shows the last position of a lost game that has a way out, as a replay that then takes it. */
export function learn(session: Session): void {
  if (!canLearn(session.getState())) return;
  const record = session.source().record();
  const escape = findWayOut(record);
  if (!escape) {
    session.update({ problem: { code: 'no-way-out' } });
    return;
  }
  const match = takeOver(record, escape.after);
  for (const direction of escape.route) match.move(direction);
  session.watch(ownGame(match.record()), { phase: 'paused', escape });
  seek(session, escape.after);
}

/** Gives the player the snake at the start of the way out on show, as practice. */
export function takeOverEscape(session: Session): void {
  const { watched, escape } = session.getState();
  if (!watched || !escape) return;
  const match = takeOver(watched.playback, escape.after);
  session.begin(byHand(match.record().setup), 'ready', { match, escape });
}
