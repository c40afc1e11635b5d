import { CREATURES } from '../../content/expedition/creatures.js';
import type { Attack } from '../../content/expedition/species.js';
import { lineOf, ringOf } from '../../map/areas.js';
import { bearingOf, stepFrom, stepsBetween, turnRight } from '../../map/direction.js';
import { cellOf, isOpen } from '../../map/grid.js';
import { findAt } from '../../things.js';
import type { Position } from '../../world.js';
import type { Body, Creature } from '../bodies.js';
import type { State } from '../state.js';
import { damageAgainst, roomBeside, spawn } from './combat.js';
import { applyEffect } from './effects.js';
import { isVacant, terrainAt } from './ground.js';
import { heal, interrupt, report } from './harm.js';
import { moveTo } from './movement.js';
import { isVisible } from './senses.js';
import { bodyAt, subjectOf, type Draft, type Turn } from './turn.js';

/** In steps. */
const HEALING_RANGE = 5;
/** How many creatures one summoner calls in all. */
const MOST_SUMMONED = 6;

/** The cells that an attack on the hero would cover. A line ends at the first thorns. */
function aimOf(state: State, from: Position, { shape, reach }: Attack): Position[] {
  const { hero, grid, clear } = state;
  const steps = stepsBetween(from, hero);
  if (shape === 'ring') return ringOf(grid, from);
  // Beside the hero a bite is surer than anything that could be dodged.
  if (steps === 1 || steps > reach) return [];
  if (shape === 'lob') {
    const way = bearingOf(from, hero) ?? 'north';
    const sides = [1, 3].map((quarters) => stepFrom(hero, turnRight(way, quarters)));
    return [{ x: hero.x, y: hero.y }, ...sides.filter((side) => isOpen(grid, side))];
  }
  // A charge stops where its target stood, so that a dodge leaves the charger within reach.
  const line =
    shape === 'charge' ? lineOf(grid, from, hero, steps) : lineOf(clear, from, hero, reach);
  const thorns = line.findIndex((at) => terrainAt(state, at).kind === 'thorns');
  return thorns < 0 ? line : line.slice(0, thorns + 1);
}

/** The attack that a creature would wind up next. */
function nextAttack({ kind, uses }: Creature): Attack | undefined {
  const { attacks } = CREATURES[kind];
  return attacks?.[uses % attacks.length];
}

/** Whether a creature's next attack would cover the hero, were it made from a cell. */
export function hasShotFrom(state: State, creature: Creature, from: Position): boolean {
  const attack = nextAttack(creature);
  return attack !== undefined && findAt(aimOf(state, from, attack), state.hero) !== undefined;
}

function windUp(turn: Turn, creature: Draft<Creature>): boolean {
  const { state } = turn;
  const { attacks = [] } = CREATURES[creature.kind];
  if (state.sight[cellOf(state.grid, creature)] === 0) return false;
  const first = creature.uses % attacks.length;
  for (const attack of [...attacks.slice(first), ...attacks.slice(0, first)]) {
    const aim = aimOf(state, creature, attack);
    if (!findAt(aim, state.hero)) continue;
    creature.windUp = attack;
    creature.aim = aim;
    report(turn, creature, { type: 'aimed', ...subjectOf(creature), shape: attack.shape });
    return true;
  }
  return false;
}

function tend(turn: Turn, healer: Creature, amount: number): boolean {
  const patient = turn.state.creatures.find(
    (other) =>
      other !== healer &&
      other.health < other.maxHealth &&
      stepsBetween(other, healer) <= HEALING_RANGE,
  );
  if (patient) heal(turn, patient, amount);
  return patient !== undefined;
}

function summon(turn: Turn, creature: Creature): boolean {
  const { summons } = CREATURES[creature.kind];
  const room = roomBeside(turn, creature);
  if (!summons || !room || creature.uses >= MOST_SUMMONED) return false;
  const young = spawn(turn, summons, room);
  report(turn, young, { type: 'summoned', ...subjectOf(young) });
  return true;
}

/** Lets a creature wind up an attack, heal or summon, if it is ready to. Says whether it did. */
export function tryPower(turn: Turn, creature: Draft<Creature>): boolean {
  const { attacks, heals, summons, cooldown = 0 } = CREATURES[creature.kind];
  if (creature.cooldown > 0) return false;
  const isUsed =
    (attacks !== undefined && windUp(turn, creature)) ||
    (heals !== undefined && tend(turn, creature, heals)) ||
    (summons !== undefined && summon(turn, creature));
  if (!isUsed) return false;
  creature.cooldown = cooldown + 1;
  creature.uses++;
  return true;
}

/** Lands the attack that a creature wound up. A line stops at the first body in it, friend or foe. */
export function landAttack(turn: Turn, creature: Draft<Creature>, attack: Attack): void {
  const { state, events } = turn;
  const { shape } = attack;
  const first = creature.aim.findIndex((at) => bodyAt(turn, at));
  const isStopped = first >= 0 && (shape === 'line' || shape === 'charge');
  const aim = isStopped ? creature.aim.slice(0, first + 1) : creature.aim;
  const cells = aim.filter((at) => isVisible(state, at));
  interrupt(creature);
  if (cells.length > 0) {
    events.push({ type: 'attacked', ...subjectOf(creature), shape, cells, isMiss: first < 0 });
  }

  const from = { x: creature.x, y: creature.y };
  const adjust = (body: Body, damage: number): number => damageAgainst(state, body, damage);
  const covered = aim.map((at) => cellOf(state.grid, at));
  applyEffect(turn, attack, covered, { from, cause: creature.kind, adjust });
  for (const at of shape === 'charge' ? aim : []) {
    if (!isVacant(turn, at) || creature.held > 0 || creature.health <= 0) break;
    moveTo(turn, creature, at);
    if (turn.sprung.length > 0) break;
  }
}
