import { steer, type Direction } from '@sprout-arcade/snake-core';
import { eventsBetween, lookAhead } from '@sprout-arcade/snake-core/ways';
import type { Session } from './session.js';
import { hasTwoPlayers, isPuzzle, isSteering, stillScene } from './state.js';

/** Makes one move of a puzzle. One that would crash is refused, since it would only be undone. */
function moveOnce(session: Session, direction: Direction): void {
  const source = session.source();
  const before = source.round();
  const isReversal = steer(before.snakes[0], direction) !== direction;
  const into = isReversal ? 'body' : lookAhead(before, direction).obstacle;
  if (into) {
    const events = [{ type: 'stopped', snake: 0, into, direction } as const];
    session.showMoves({ scene: stillScene(before), events });
    return;
  }
  source.moveNow?.(direction);
  const round = source.round();
  session.showMoves({ scene: stillScene(round), events: eventsBetween(before, round) });
}

/** Takes a person's turn. It sets off a snake that is waiting, or moves a puzzle's by one cell. */
export function turn(session: Session, direction: Direction, snake = 0): void {
  const state = session.getState();
  if (!isSteering(state)) return;
  if (isPuzzle(state)) {
    moveOnce(session, direction);
    return;
  }
  if (state.phase === 'ready') {
    if (steer(state.round.snakes[0], direction) !== direction) return;
    session.source().setOff?.(direction);
    session.update({ phase: 'playing' });
    return;
  }
  session.source().turn?.(direction, hasTwoPlayers(state) ? snake : 0);
}

/** Takes back a puzzle's last move, even the one that ended it. */
export function undo(session: Session): void {
  if (!isPuzzle(session.getState())) return;
  session.source().undo?.();
  session.update({ phase: 'ready', isRecord: false });
  session.showStill();
}
