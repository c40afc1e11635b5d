import { turnRight } from '../map/direction.js';
import type { State } from '../state.js';
import { choose } from './encounters.js';
import { explore } from './explore.js';
import { drink, move, passTime, togglePartner, use } from './hero.js';
import { switchLamp } from './lamps.js';
import { beginTurn, type Beat, type Turn } from './turn.js';

/**
 * Raise this with any change after which the same seed and keys could give another game: to a rule,
 * a definition in `content/` or the generator. Saves made under a lower number resume from their snapshot.
 */
export const RULES_VERSION = 1;

/** Each player's keys for up, right, down and left on the screen. */
export const MOVE_KEYS = ['WDSA', 'ILKJ'] as const;

type Action = (turn: Turn) => void;

function stepOnScreen(quarters: number): Action {
  return (turn) => move(turn, turnRight(turn.state.heading, quarters));
}

function turnView(quarters: number): Action {
  return ({ state, events }) => {
    state.heading = turnRight(state.heading, quarters);
    events.push({ type: 'turned', heading: state.heading });
  };
}

function moves(keys: string): [string, Action][] {
  return Array.from(keys, (key, quarters) => [key, stepOnScreen(quarters)]);
}

function wait(turn: Turn): void {
  turn.events.push({ type: 'waited' });
  passTime(turn);
}

function useLamp(turn: Turn): void {
  if (switchLamp(turn)) passTime(turn);
}

function toggleSight({ state, events }: Turn): void {
  state.showsAll = !state.showsAll;
  events.push({ type: 'toggled', setting: 'sight', isOn: !state.showsAll });
}

function togglePaths({ state, events }: Turn): void {
  state.showsPaths = !state.showsPaths;
  events.push({ type: 'toggled', setting: 'paths', isOn: state.showsPaths });
}

function leave({ state, events }: Turn): void {
  state.isMeeting = false;
  events.push({ type: 'left' });
}

const FIRST_PLAYER = new Map<string, Action>([
  ...moves(MOVE_KEYS[0]),
  ['E', use],
  ['P', togglePartner],
]);

const SECOND_PLAYER = new Map<string, Action>([...moves(MOVE_KEYS[1]), ['O', use]]);

/** These keys act for whichever player acted last. */
const EITHER_PLAYER = new Map<string, Action>([
  ['.', wait],
  ['F', useLamp],
  ['H', drink],
  ['V', toggleSight],
  ['C', togglePaths],
  ['R', turnView(1)],
  ['Z', turnView(3)],
]);

const IN_ENCOUNTER = new Map<string, Action>([
  ...Array.from('12345', (key, index): [string, Action] => [key, (turn) => choose(turn, index)]),
  ['E', leave],
  ['O', leave],
]);

function actionOnMap({ state }: Turn, key: string): Action | undefined {
  if (FIRST_PLAYER.has(key)) {
    state.active = 0;
    return FIRST_PLAYER.get(key);
  }
  if (SECOND_PLAYER.has(key) && state.heroes.length > 1) {
    state.active = 1;
    return SECOND_PLAYER.get(key);
  }
  return EITHER_PLAYER.get(key);
}

/** The beats that a key leads to. There are none if it has no meaning here, and several only for exploring. */
export function act(state: State, key: string): Beat[] {
  if (state.ending) return [];
  if (key === 'X' && !state.isMeeting) return explore(state);
  const turn = beginTurn(state);
  const action = state.isMeeting ? IN_ENCOUNTER.get(key) : actionOnMap(turn, key);
  action?.(turn);
  return turn.events.length > 0 ? [turn] : [];
}
