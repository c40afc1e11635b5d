import type { Direction } from '../../map/direction.js';
import { isHelpless } from '../bodies.js';
import type { State } from '../state.js';
import { loseTurn } from './behaviour.js';
import { choose, swap } from './gathering.js';
import { endRun } from './harm.js';
import { cast, move, switchLantern, use, type Cast } from './hero.js';
import { passTime } from './time.js';
import { beginTurn, endTurn, type Beat, type Turn } from './turn.js';
import { spot, updateSight } from './visibility.js';

/**
 * Raise this with any change after which the same setup and actions could give another run: to a rule,
 * a definition in `content/expedition` or the generator. Saves and links carry it.
 */
export const RULES_VERSION = 1;

/** One thing that a player does. A run is its setup and a log of these. Slots and indexes count from 0. */
export type Action =
  | { readonly type: 'step'; readonly direction: Direction }
  | { readonly type: 'wait' | 'lantern' | 'use' | 'undo' | 'abandon' }
  | { readonly type: 'choose'; readonly index: number }
  | { readonly type: 'swap'; readonly slot: number }
  | Cast;

/** Does the hero's part of a turn, and says whether it took time. */
function perform(turn: Turn, action: Action): boolean {
  switch (action.type) {
    case 'step':
      return move(turn, action.direction);
    case 'wait':
      turn.events.push({ type: 'waited' });
      spot(turn, true);
      return true;
    case 'lantern':
      return switchLantern(turn);
    case 'use':
      return use(turn);
    case 'choose':
      return choose(turn, action.index);
    case 'swap':
      return swap(turn, action.slot);
    case 'throw':
    case 'plant':
      return cast(turn, action);
    case 'abandon':
      endRun(turn, { kind: 'abandoned' });
      return false;
    case 'undo':
      return false;
  }
}

/** The most turns in a row that the hero can lose, however often they are put back to sleep. */
const MOST_LOST_TURNS = 4;

/** The beats that an action leads to: one, and one more for each turn that the hero then loses. */
export function act(state: State, action: Action): Beat[] {
  if (state.ending) return [];
  let turn = beginTurn(state);
  if (perform(turn, action)) {
    if (state.hero.held > 0 && turn.state.hero.held > 0) turn.state.hero.held--;
    passTime(turn);
  } else if (action.type === 'lantern') {
    updateSight(turn);
    spot(turn);
  }

  const beats = [endTurn(turn)];
  while (isHelpless(turn.state.hero) && !turn.state.ending) {
    turn = beginTurn(turn.state);
    turn.events.push({ type: 'helpless' });
    passTime(turn);
    loseTurn(turn.state.hero);
    if (beats.length === MOST_LOST_TURNS) {
      Object.assign(turn.state.hero, { asleep: 0, stunned: 0, frozen: 0 });
    }
    beats.push(endTurn(turn));
  }
  return beats;
}
