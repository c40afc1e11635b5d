import { CREATURES, type Attack } from '../content/creatures.js';
import type { Creature } from '../creatures.js';
import { lineOf, ringOf } from '../map/areas.js';
import { stepsBetween } from '../map/direction.js';
import { isOpen } from '../map/grid.js';
import { activeHero, type State } from '../state.js';
import { findAt } from '../things.js';
import type { Position } from '../world.js';
import { isLamplit } from './lamps.js';
import { gain, type Turn } from './turn.js';

/** Added to a blow at a creature that stands in lamplight. */
const LAMPLIGHT_BONUS = 1;
/** In coins, at one theft. */
const MOST_STOLEN = 15;

/** In cells. */
const REACH = { spit: 6, charge: 4 } as const;

function eventSubject({ kind, x, y }: Creature): { creature: Creature['kind']; at: Position } {
  return { creature: kind, at: { x, y } };
}

/** Whether a cell is ground with no one on it. */
export function isVacant({ grid, heroes, creatures }: State, position: Position): boolean {
  return isOpen(grid, position) && !findAt(heroes, position) && !findAt(creatures, position);
}

/** A player's blow. No blow misses, so a fight can be worked out beforehand. */
export function strike(turn: Turn, creature: Creature): void {
  const { state, events } = turn;
  const isLit = isLamplit(state, creature);
  const damage = state.party.strength + (isLit ? LAMPLIGHT_BONUS : 0);
  const index = state.creatures.indexOf(creature);
  if (damage < creature.health) {
    state.creatures = state.creatures.with(index, {
      ...creature,
      health: creature.health - damage,
    });
    events.push({ type: 'hit', ...eventSubject(creature), damage, isLit });
    return;
  }
  const coins = CREATURES[creature.kind].coins + creature.loot;
  state.creatures = state.creatures.toSpliced(index, 1);
  gain(turn, { coins, defeated: 1 });
  events.push({ type: 'defeated', ...eventSubject(creature), coins });
}

function wound(turn: Turn, creature: Creature): void {
  const damage = Math.max(1, CREATURES[creature.kind].damage - turn.state.party.armour);
  gain(turn, { health: -damage });
  turn.events.push({ type: 'hurt', ...eventSubject(creature), damage });
  if (turn.state.party.health > 0) return;
  turn.state.ending = 'died';
  turn.events.push({ type: 'died' });
}

function afterAttack(creature: Creature): Creature {
  return { ...creature, aim: [], windUp: null, rest: CREATURES[creature.kind].rests[1] };
}

function aimOf(state: State, creature: Creature, attack: 'spit' | 'charge' | 'slam'): Position[] {
  if (attack === 'slam') return ringOf(state.grid, creature);
  const hero = activeHero(state);
  // A charge stops where its target stood, so that a dodge leaves the charger within reach.
  const length = attack === 'charge' ? stepsBetween(creature, hero) : Infinity;
  return lineOf(state.grid, creature, hero, Math.min(length, REACH[attack]));
}

/** Makes or winds up an attack on the active hero, and returns the changed creature, or null if it cannot. */
export function tryAttack(turn: Turn, creature: Creature, attack: Attack): Creature | null {
  const { state, events } = turn;
  const hero = activeHero(state);
  if (attack === 'bite' || attack === 'steal') {
    if (stepsBetween(creature, hero) > 1) return null;
    if (attack === 'bite') {
      wound(turn, creature);
      return afterAttack(creature);
    }
    const coins = Math.min(state.party.coins, MOST_STOLEN);
    if (coins === 0) return null;
    gain(turn, { coins: -coins });
    events.push({ type: 'robbed', coins });
    return { ...creature, mood: 'fleeing', loot: creature.loot + coins };
  }

  const aim = aimOf(state, creature, attack);
  if (!findAt(aim, hero)) return null;
  events.push({ type: 'aimed', ...eventSubject(creature) });
  return { ...creature, aim, windUp: attack };
}

/** Lands the blow that a creature wound up, on whoever is still there. */
export function landBlow(turn: Turn, creature: Creature): Creature {
  const { state, events } = turn;
  if (creature.aim.some((cell) => findAt(state.heroes, cell))) wound(turn, creature);
  else events.push({ type: 'missed', ...eventSubject(creature) });

  let end: Position = creature;
  for (const cell of creature.windUp === 'charge' ? creature.aim : []) {
    if (!isVacant(state, cell)) break;
    end = cell;
  }
  return { ...afterAttack(creature), x: end.x, y: end.y };
}
