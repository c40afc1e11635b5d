import { pressKey, type Outcome, type Session, type State } from '@sprout-arcade/byow-core';
import { turnTo } from './heading.js';
import { gameOf } from './state.js';

/** Whether the key between two states was a move, rather than a bump into a wall or a change of view. */
function isMove(before: State, after: State): boolean {
  return (
    before.turn !== after.turn ||
    before.depth !== after.depth ||
    before.heroes.length !== after.heroes.length ||
    before.isMeeting ||
    after.isMeeting
  );
}

/** A session with the heading, line of sight and paths of another state. */
function withViewOf(session: Session, { heading, showsAll, showsPaths }: State): Session {
  const state = gameOf(session)?.state;
  const keys = [
    ...(state?.showsAll === showsAll ? [] : ['V']),
    ...(state?.showsPaths === showsPaths ? [] : ['C']),
  ];
  return keys.reduce((next, key) => pressKey(next, key).session, turnTo(session, heading));
}

/**
 * Takes back the last real move, and leaves the view as it is. The rules take back one key of any kind
 * for each `U`, so this is recorded as several, and a key string keeps its meaning.
 */
export function undoMove(session: Session): Outcome {
  const present = gameOf(session)?.state;
  for (let later = session; ;) {
    const outcome = pressKey(later, 'U');
    const [before, after] = [gameOf(outcome.session)?.state, gameOf(later)?.state];
    if (!present || !before || !after || outcome.events[0]?.type !== 'undone')
      return { ...outcome, session };
    if (isMove(before, after))
      return { ...outcome, session: withViewOf(outcome.session, present), beats: [] };
    later = outcome.session;
  }
}
