import type { Party, State } from '../state.js';
import type { Thing } from '../things.js';
import type { GameEvent, Refusal } from './events.js';

/** A state, and the events that led to it from the one before. */
export interface Beat {
  readonly state: State;
  readonly events: readonly GameEvent[];
}

/** A beat being built. Rules may replace the fields of its state, but never mutate their values. */
export interface Turn {
  readonly state: { -readonly [Field in keyof State]: State[Field] };
  readonly events: GameEvent[];
}

/** Starts work on the beat that follows a state. */
export function beginTurn(state: State): Turn {
  return { state: { ...state }, events: [] };
}

/** Records why a key did nothing. */
export function refuse(turn: Turn, reason: Refusal): void {
  turn.events.push({ type: 'refused', reason });
}

/** Adds to some of the party's stats, or subtracts from them. Health stays within its limits. */
export function gain({ state }: Turn, changes: Partial<Party>): void {
  const party = { ...state.party };
  for (const name of Object.keys(changes) as (keyof Party)[]) party[name] += changes[name] ?? 0;
  party.health = Math.max(0, Math.min(party.health, party.maxHealth));
  state.party = party;
}

/** Puts another thing in one's place, or with null takes it away. */
export function replaceThing({ state }: Turn, thing: Thing, next: Thing | null): void {
  const index = state.things.indexOf(thing);
  state.things = next ? state.things.with(index, next) : state.things.toSpliced(index, 1);
}
