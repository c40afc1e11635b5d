import { kindsOf } from '../../content/definition.js';
import { CREATURES } from '../../content/expedition/creatures.js';
import type { Status } from '../../content/expedition/effect.js';
import { FIGURES } from '../../content/expedition/figures.js';
import { SEEDS } from '../../content/expedition/seeds.js';
import type { Hazard } from '../../content/expedition/traits.js';
import { ringOf } from '../../map/areas.js';
import { cellOf } from '../../map/grid.js';
import { isGuardian, isHelpless, type Body, type Creature } from '../bodies.js';
import type { RunEvent } from '../events.js';
import type { Cause, Ending, State } from '../state.js';
import { dropThing, setTerrain, terrainAt } from './ground.js';
import { isShown } from './senses.js';
import { diceOf, record, subjectOf, traitsOf, type Draft, type Turn } from './turn.js';

/** The turns for which a creature hunts a hero whom it can no longer sense. */
export const MEMORY = 8;

/** Every kind of seed, as often as its weight says. */
export const SEED_DRAW = kindsOf(SEEDS).flatMap((kind) =>
  Array.from({ length: SEEDS[kind].weight }, () => kind),
);

/** Adds an event about a body, if the player can see that body. */
export function report({ state, events }: Turn, body: Body, event: RunEvent): void {
  if (isShown(state, body)) events.push(event);
}

/** Ends the run, unless it has ended already. */
export function endRun({ state, events }: Turn, ending: Ending): void {
  if (state.ending) return;
  state.ending = ending;
  events.push({ type: 'ended', ending });
}

/** Gives back some health, up to the most that a body has. */
export function heal(turn: Turn, body: Draft<Body>, most: number): void {
  const amount = Math.min(most, body.maxHealth - body.health);
  if (amount <= 0 || body.health <= 0) return;
  body.health += amount;
  report(turn, body, { type: 'healed', ...subjectOf(body), amount });
}

/** Adds oil to the lantern, or takes some. With none left it goes out. */
export function addOil({ state, events }: Turn, amount: number): void {
  state.oil = Math.max(0, Math.min(state.oil + amount, FIGURES.maxOil));
  if (state.oil > 0 || !state.isLanternLit) return;
  state.isLanternLit = false;
  events.push({ type: 'lantern', change: 'empty' });
}

/** Makes a creature forget the attack that it had wound up. */
export function interrupt(body: Draft<Body>): void {
  if (body.kind === 'hero') return;
  body.windUp = null;
  body.aim = [];
}

/** Gives a body a status. Guardians shake it off in half the time, and the hero never loses many turns. */
export function afflict(turn: Turn, body: Draft<Body>, status: Status, length: number): void {
  let turns = isGuardian(body) ? Math.ceil(length / 2) : length;
  const losesTurns = status === 'asleep' || status === 'stunned' || status === 'frozen';
  if (losesTurns && body.kind === 'hero') turns = Math.min(turns, FIGURES.longestHelpless);
  if (turns <= body[status] || body.health <= 0) return;
  const isNew = body[status] === 0;
  body[status] = turns;
  if (status === 'frozen') body.burning = 0;
  if (isHelpless(body)) interrupt(body);
  if (isNew) report(turn, body, { type: 'afflicted', ...subjectOf(body), status, turns });
}

function reward(turn: Turn, creature: Creature): void {
  const { hero, traits, tally } = turn.state;
  const { kind, x, y } = creature;
  record(turn, {
    defeated: tally.defeated + 1,
    points: tally.points + CREATURES[kind].traits.maxHealth,
    guardians: isGuardian(creature) ? [...tally.guardians, kind] : tally.guardians,
  });
  heal(turn, hero, traits.leech);
  if (traits.harvest > 0 && diceOf(turn).chance(traits.harvest / 100)) {
    dropThing(turn, { kind: 'seed', x, y, seed: diceOf(turn).pick(SEED_DRAW), count: 1 });
  }
}

/** Takes a creature off the floor. */
export function defeat(turn: Turn, creature: Draft<Creature>, cause: Cause): void {
  const { state } = turn;
  const { x, y, loot } = creature;
  report(turn, creature, { type: 'defeated', ...subjectOf(creature), cause });
  creature.health = 0;
  state.creatures = state.creatures.filter((other) => other !== creature);
  if (terrainAt(state, creature).kind === 'openDoor') {
    setTerrain(turn, cellOf(state.grid, creature), 'door');
  }
  if (loot) dropThing(turn, { kind: 'seed', x, y, seed: loot, count: 1 });
  if (CREATURES[creature.kind].bursts) {
    for (const at of [creature, ...ringOf(state.clear, creature)]) {
      state.spores.set(cellOf(state.grid, at), FIGURES.sporeTurns);
    }
  }
  if (!creature.isExtra) reward(turn, creature);
}

/** What some damage of a hazard comes to for a body: none, as it is, or double. */
export function damageTo(state: State, body: Body, damage: number, hazard?: Hazard): number {
  if (!hazard) return damage;
  const { immune, weak } = traitsOf(state, body);
  if (weak.includes(hazard)) return 2 * damage;
  return immune.includes(hazard) || hazard === 'water' || hazard === 'light' ? 0 : damage;
}

/** Takes health from a body, which wakes it. */
export function hurt(
  turn: Turn,
  body: Draft<Body>,
  damage: number,
  cause: Cause,
  isSneak = false,
): void {
  if (damage <= 0 || body.health <= 0 || turn.state.ending) return;
  body.health = Math.max(body.health - damage, 0);
  body.asleep = 0;
  report(turn, body, { type: 'hurt', ...subjectOf(body), damage, cause, isSneak });
  if (body.kind === 'hero') {
    if (body.health === 0) endRun(turn, { kind: 'died', cause });
  } else if (body.health === 0) {
    defeat(turn, body, cause);
  } else if (body.mood !== 'fleeing') {
    body.mood = 'hunting';
    body.memory = MEMORY;
  }
}

/** Hurts a body by a hazard, as far as it is open to that. */
export function hurtBy(turn: Turn, body: Draft<Body>, damage: number, hazard: Hazard): void {
  hurt(turn, body, damageTo(turn.state, body, damage, hazard), hazard);
}
