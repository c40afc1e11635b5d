import { restoreRandom, type Random } from '@sprout-arcade/random';
import { CREATURES } from '../../content/expedition/creatures.js';
import type { Hazard, Traits } from '../../content/expedition/traits.js';
import type { BeatOf } from '../../engine/rule-set.js';
import { findAt } from '../../things.js';
import { isSameCell, type Position } from '../../world.js';
import { copyCreature, type Body, type Creature, type Hero } from '../bodies.js';
import type { Refusal, RunEvent, Subject } from '../events.js';
import type { State, Tally, Thing } from '../state.js';

/** A state, and the events that led to it from the one before. */
export type Beat = BeatOf<State, RunEvent>;

/** A copy that belongs to one turn, which may therefore change it in place. */
export type Draft<T> = { -readonly [Field in keyof T]: T[Field] };

/** A beat being built. Its bodies and clouds are its own. All other values are replaced, never changed. */
export interface Turn {
  readonly state: Omit<Draft<State>, 'hero' | 'creatures' | 'fire' | 'spores'> & {
    hero: Draft<Hero>;
    creatures: readonly Draft<Creature>[];
    fire: Map<number, number>;
    spores: Map<number, number>;
  };
  readonly events: RunEvent[];
  /** Traps and planted seeds that have been set off, and have yet to act. */
  readonly sprung: Thing[];
  /** Whether the state's ground and grids are copies that this turn may write to. */
  ownsGround: boolean;
  /** Whether a lamp, or something that blocks light, has changed. */
  isLightStale: boolean;
  dice: Random | null;
}

/** Starts work on the beat that follows a state. */
export function beginTurn(from: State): Turn {
  const state = {
    ...from,
    hero: { ...from.hero },
    creatures: from.creatures.map(copyCreature),
    fire: new Map(from.fire),
    spores: new Map(from.spores),
  };
  return { state, events: [], sprung: [], ownsGround: false, isLightStale: false, dice: null };
}

/** Finishes a beat. */
export function endTurn({ state, events, dice }: Turn): Beat {
  if (dice) state.dice = dice.state();
  return { state, events };
}

/** The random stream for this turn's choices. */
export function diceOf(turn: Turn): Random {
  return (turn.dice ??= restoreRandom(turn.state.dice));
}

/** Records why an action did nothing. It gives false, which tells the caller that no time has passed. */
export function refuse({ events }: Turn, reason: Refusal): false {
  events.push({ type: 'refused', reason });
  return false;
}

/** Replaces some parts of the tally. */
export function record({ state }: Turn, changes: Partial<Tally>): void {
  state.tally = { ...state.tally, ...changes };
}

/** The hero or creature on a cell. */
export function bodyAt({ state }: Turn, at: Position): Draft<Body> | undefined {
  return isSameCell(state.hero, at) ? state.hero : findAt(state.creatures, at);
}

/** The traits of the hero or of a creature. */
export function traitsOf(state: State, { kind }: Body): Traits {
  return kind === 'hero' ? state.traits : CREATURES[kind].traits;
}

/** Whether a hazard does nothing to a body. */
export function isImmune(state: State, body: Body, hazard: Hazard): boolean {
  return traitsOf(state, body).immune.includes(hazard);
}

/** A body, as events name it. */
export function subjectOf({ kind, id, x, y }: Body): Subject {
  return { who: kind, id, at: { x, y } };
}

/** Puts another thing in one's place, or with null takes it away. */
export function replaceThing({ state }: Turn, thing: Thing, next: Thing | null): void {
  const index = state.things.indexOf(thing);
  state.things = next ? state.things.with(index, next) : state.things.toSpliced(index, 1);
}
