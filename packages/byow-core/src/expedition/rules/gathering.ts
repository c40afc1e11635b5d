import { CHARMS, type CharmKind } from '../../content/expedition/charms.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { THINGS } from '../../content/expedition/things.js';
import { addTraits } from '../../content/expedition/traits.js';
import { cellOf } from '../../map/grid.js';
import { findAt } from '../../things.js';
import { isGuardian } from '../bodies.js';
import type { State, Thing } from '../state.js';
import { dropThing } from './ground.js';
import { addOil, endRun, heal } from './harm.js';
import { slotFor, withSeed } from './pack.js';
import { record, refuse, replaceThing, type Turn } from './turn.js';

/** Whether stepping on a thing would take it. Food and oil stay until most of them would be of use. */
export function isWanted({ hero, oil, pack }: State, { kind, seed }: Thing): boolean {
  if (kind === 'seed' && seed) return slotFor(pack, seed) >= 0;
  const { pickup } = THINGS[kind];
  if (pickup?.stat === 'health') return hero.maxHealth - hero.health >= pickup.amount / 2;
  if (pickup?.stat === 'oil') return FIGURES.maxOil - oil >= pickup.amount / 2;
  return pickup !== undefined;
}

/** The charms on offer where the hero stands. */
export function offerOf({ things, hero, charms }: State): CharmKind[] {
  const thing = findAt(things, hero);
  if (!thing?.charms) return [];
  const lacked = thing.charms.filter((charm) => !charms.includes(charm));
  return lacked.slice(0, THINGS[thing.kind].offers);
}

function packSeeds(turn: Turn, thing: Thing): void {
  const { state, events } = turn;
  const { seed, count = 1 } = thing;
  if (!seed) return;
  let left = count;
  for (; left > 0 && slotFor(state.pack, seed) >= 0; left--)
    state.pack = withSeed(state.pack, seed);
  if (left < count) events.push({ type: 'packed', seed, count: count - left });
  if (left > 0) events.push({ type: 'pack-full', seed });
  replaceThing(turn, thing, left > 0 ? { ...thing, count: left } : null);
}

function gather(turn: Turn, thing: Thing): void {
  const { state, events } = turn;
  const { pickup } = THINGS[thing.kind];
  if (!pickup || !isWanted(state, thing)) return;
  const { stat, amount } = pickup;
  events.push({ type: 'gathered', kind: thing.kind, amount });
  replaceThing(turn, thing, null);
  if (stat === 'health') heal(turn, state.hero, amount + state.traits.healing);
  else if (stat === 'oil') addOil(turn, amount);
  else state[stat] += amount;
}

function notePlace(turn: Turn): void {
  const { zones, grid, hero, places, tally } = turn.state;
  const place = places[(zones[cellOf(grid, hero)] ?? 0) - 1];
  const leg = tally.route.at(-1);
  if (!place || !leg || leg.places.includes(place)) return;
  record(turn, { route: tally.route.with(-1, { ...leg, places: [...leg.places, place] }) });
  turn.events.push({ type: 'entered', place });
}

/** Whether a guardian still keeps the hero from the last seed. */
export function isGuarded({ creatures }: State): boolean {
  return creatures.some(isGuardian);
}

/** Deals with whatever is on the cell that the hero has come to. */
export function arrive(turn: Turn): void {
  const { state, events } = turn;
  notePlace(turn);
  const thing = findAt(state.things, state.hero);
  if (!thing || state.ending) return;
  if (thing.kind === 'seed') packSeeds(turn, thing);
  else if (thing.kind !== 'lastSeed') gather(turn, thing);
  else if (isGuarded(state)) refuse(turn, 'guarded');
  else endRun(turn, { kind: 'won' });

  const charms = offerOf(state);
  if (charms.length === 0) return;
  events.push({ type: 'offered', charms });
  record(turn, { metCharms: [...new Set([...state.tally.metCharms, ...charms])] });
}

/** Puts on a charm. It cannot be taken off, and its price never takes the last point of health. */
export function wearCharm({ state, events }: Turn, charm: CharmKind): void {
  const { hero } = state;
  const traits = addTraits(state.traits, CHARMS[charm].gift, CHARMS[charm].price);
  const gain = traits.maxHealth - state.traits.maxHealth;
  hero.maxHealth += gain;
  hero.health = Math.min(hero.health + Math.max(gain, 0), hero.maxHealth);
  state.traits = traits;
  state.charms = [...state.charms, charm];
  events.push({ type: 'charmed', charm });
}

/** Takes one of the charms on offer, which uses up the shrine or chest. */
export function choose(turn: Turn, index: number): boolean {
  const { state } = turn;
  const thing = findAt(state.things, state.hero);
  const charm = offerOf(state)[index];
  if (!thing || !charm) return refuse(turn, 'nothing-here');
  replaceThing(turn, thing, null);
  wearCharm(turn, charm);
  return true;
}

/** Puts down all the seeds in a slot, and takes any that lay there in their place. */
export function swap(turn: Turn, slot: number): boolean {
  const { state, events } = turn;
  const stack = state.pack[slot];
  if (!stack) return refuse(turn, 'empty-slot');
  const { x, y } = state.hero;
  const thing = findAt(state.things, state.hero);
  state.pack = state.pack.with(slot, null);
  events.push({ type: 'dropped', ...stack });
  if (thing?.kind === 'seed') packSeeds(turn, thing);
  dropThing(turn, { kind: 'seed', x, y, ...stack });
  return true;
}
