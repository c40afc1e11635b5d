import type { CharmKind } from '../../content/expedition/charms.js';
import type { CreatureKind } from '../../content/expedition/creatures.js';
import { FIGURES } from '../../content/expedition/figures.js';
import type { Attack } from '../../content/expedition/species.js';
import { THINGS, type ThingKind } from '../../content/expedition/things.js';
import type { Traits } from '../../content/expedition/traits.js';
import { stepsBetween, type Direction } from '../../map/direction.js';
import { cellOf, positionOf, type Grid } from '../../map/grid.js';
import type { Position } from '../../world.js';
import type { Creature, Hero, Mood } from '../bodies.js';
import { scoreOf } from '../record/summary.js';
import { catchingCells } from '../rules/clouds.js';
import { biteDamage, blowDamage, isOffGuard, isWading } from '../rules/combat.js';
import { offerOf } from '../rules/gathering.js';
import { thingAtHand } from '../rules/hero.js';
import { isHeroHidden, isHeroLit, isShown, isVisible } from '../rules/senses.js';
import { turnsToDusk } from '../rules/time.js';
import type { Setup } from '../setup.js';
import {
  VISIBLE,
  type Ending,
  type LayoutKind,
  type Stack,
  type State,
  type Thing,
} from '../state.js';

/** A creature as the player sees it. */
export interface SeenCreature extends Omit<Hero, 'kind'> {
  readonly kind: CreatureKind;
  readonly mood: Mood;
  /** The attack that it has wound up, which lands on the cells of `aim`. */
  readonly windUp: Attack | null;
  readonly aim: readonly Position[];
  /** The damage of its bite, and of the hero's blow at it, as things stand. */
  readonly bite: number;
  readonly blow: number;
  /** Whether that blow would be a sneak attack. */
  readonly isOffGuard: boolean;
}

/** A thing as the player knows it. */
export type SeenThing = Omit<Thing, 'isSeen' | 'charms'>;

/** All that the player knows at one moment, and nothing else. It is cheap, as it has no picture of the map. */
export interface View {
  readonly setup: Setup;
  readonly depth: number;
  readonly layout: LayoutKind;
  readonly turn: number;
  /** The turns until dusk. It is null until the warning, and 0 once dusk has fallen. */
  readonly dusk: number | null;
  /** The way that spores drift. */
  readonly draught: Direction;
  readonly hero: Hero;
  /** The hero's own traits and those of the charms, added up. */
  readonly traits: Traits;
  readonly charms: readonly CharmKind[];
  readonly pack: readonly (Stack | null)[];
  readonly oil: number;
  readonly isLanternLit: boolean;
  /** `lit` softens blows and is seen from afar. `hidden` is in tall grass, with the lantern shuttered. */
  readonly exposure: 'lit' | 'dark' | 'hidden';
  /** Whether water halves the hero's blows. */
  readonly isWading: boolean;
  readonly amber: number;
  readonly keys: number;
  /** Null in a relaxed run. */
  readonly score: number | null;
  /** Where one can walk, as far as the player knows. */
  readonly known: Grid;
  /** For each cell of `known`, the code of its terrain's character when last seen, or 0. */
  readonly ground: Uint8Array;
  /** Those in sight, nearest first. */
  readonly creatures: readonly SeenCreature[];
  readonly things: readonly SeenThing[];
  readonly fire: readonly Position[];
  readonly spores: readonly Position[];
  /** Where an attack is about to land, or fire to spread. */
  readonly threats: readonly Position[];
  /** The charms that can be chosen where the hero stands. */
  readonly offer: readonly CharmKind[];
  /** While the hero is on the stairs, a known shrine or chest that going down would leave behind. */
  readonly charmLeft: Position | null;
  /** What `use` would work on. */
  readonly atHand: ThingKind | null;
  readonly ending: Ending | null;
}

/** A creature as the player would see it. */
export function seenCreature(state: State, creature: Creature): SeenCreature {
  const { id, kind, x, y, health, maxHealth, facing, mood, windUp } = creature;
  const { asleep, stunned, frozen, held, burning, drowsy } = creature;
  return {
    id,
    kind,
    x,
    y,
    health,
    maxHealth,
    facing,
    mood,
    windUp,
    asleep,
    stunned,
    frozen,
    held,
    burning,
    drowsy,
    aim: creature.aim.filter((at) => isVisible(state, at)),
    bite: biteDamage(state, creature),
    blow: blowDamage(state, creature),
    isOffGuard: isOffGuard(creature),
  };
}

/** A thing without what it keeps secret, which is a shrine's charms. */
export function seenThing({ kind, x, y, seed, count, place }: Thing): SeenThing {
  return { kind, x, y, seed, count, place };
}

/** The creatures that the player sees, nearest first. */
export function shownCreatures(state: State): Creature[] {
  return state.creatures
    .filter((creature) => isShown(state, creature))
    .sort((a, b) => stepsBetween(a, state.hero) - stepsBetween(b, state.hero));
}

function visibleAmong({ sight, grid }: State, cells: Iterable<number>): Position[] {
  return [...cells].filter((cell) => sight[cell] === VISIBLE).map((cell) => positionOf(grid, cell));
}

/** The cells in sight where an attack is about to land, or fire to spread. */
export function threatsOf(state: State): Position[] {
  const threats = visibleAmong(state, new Set(catchingCells(state)));
  for (const { aim } of state.creatures)
    for (const at of aim) if (isVisible(state, at)) threats.push(at);
  return threats;
}

function exposureOf(state: State): View['exposure'] {
  if (isHeroHidden(state)) return 'hidden';
  return isHeroLit(state) ? 'lit' : 'dark';
}

/** The `charmLeft` of a view. One in a set piece does not count, as its risk may have been declined. */
export function charmLeftOf(state: State): Position | null {
  if (thingAtHand(state)?.kind !== 'stairs') return null;
  const left = state.things.find(
    (thing) =>
      thing.isSeen && THINGS[thing.kind].offers && state.zones[cellOf(state.grid, thing)] === 0,
  );
  return left ? { x: left.x, y: left.y } : null;
}

/** What the player knows, in a run or at one of its beats. */
export function viewOf({ state }: { readonly state: State }): View {
  const { setup, depth, layout, turn, draught, hero, traits, charms, pack, oil } = state;
  const dusk = turnsToDusk(state);
  return {
    setup,
    depth,
    layout,
    turn,
    dusk: dusk > FIGURES.duskWarning ? null : Math.max(dusk, 0),
    draught,
    hero,
    traits,
    charms,
    pack,
    oil,
    isLanternLit: state.isLanternLit,
    exposure: exposureOf(state),
    isWading: isWading(state, hero),
    amber: state.amber,
    keys: state.keys,
    score: scoreOf(state)?.total ?? null,
    known: state.known,
    ground: state.remembered,
    creatures: shownCreatures(state).map((creature) => seenCreature(state, creature)),
    things: state.things.filter(({ isSeen }) => isSeen).map(seenThing),
    fire: visibleAmong(state, state.fire.keys()),
    spores: visibleAmong(state, state.spores.keys()),
    threats: threatsOf(state),
    offer: offerOf(state),
    charmLeft: charmLeftOf(state),
    atHand: thingAtHand(state)?.kind ?? null,
    ending: state.ending,
  };
}
