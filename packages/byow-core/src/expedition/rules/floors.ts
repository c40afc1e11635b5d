import { createRandom, restoreRandom } from '@sprout-arcade/random';
import { FIGURES } from '../../content/expedition/figures.js';
import { HEROES } from '../../content/expedition/heroes.js';
import { addTraits } from '../../content/expedition/traits.js';
import { createHero } from '../bodies.js';
import { buildFloor } from '../generation/build-floor.js';
import { levelOf, type Setup } from '../setup.js';
import type { Stack, State } from '../state.js';
import { addOil, heal } from './harm.js';
import { withSeed } from './pack.js';
import { beginTurn, endTurn, record, type Turn } from './turn.js';
import { spot, updateSight } from './visibility.js';

/** Adds the floor to the route, and takes a first look at it. */
export function lookAround(turn: Turn): void {
  const { layout, tally } = turn.state;
  record(turn, { route: [...tally.route, { layout, arrival: turn.state.turn, places: [] }] });
  turn.isLightStale = true;
  updateSight(turn);
  spot(turn);
}

/** The first moment of the run that belongs to a setup. */
export function firstState(setup: Setup): State {
  const { slots, seeds, traits: own } = HEROES[setup.hero];
  const traits = addTraits(own);
  const { floor, start } = buildFloor(setup, 1, createRandom(BigInt(setup.seed)));
  const turn = beginTurn({
    ...floor,
    setup,
    turn: 0,
    hero: { ...createHero(start, traits.maxHealth), facing: start.facing },
    traits,
    charms: [],
    pack: seeds.reduce(withSeed, new Array<Stack | null>(slots).fill(null)),
    oil: FIGURES.maxOil,
    isLanternLit: true,
    amber: 0,
    keys: 0,
    lamplit: floor.remembered,
    sight: floor.remembered,
    tally: {
      defeated: 0,
      points: 0,
      guardians: [],
      seedsUsed: {},
      metCreatures: [],
      metSeeds: [...new Set(seeds)],
      metCharms: [],
      route: [],
    },
    ending: null,
  });
  lookAround(turn);
  return endTurn(turn).state;
}

/** Takes the hero down to a new floor, a little stronger. There is no way back. */
export function descend(turn: Turn): void {
  const { state, events } = turn;
  const { health, maxHealth } = state.hero;
  const { floor, start } = buildFloor(state.setup, state.depth + 1, restoreRandom(state.builder));
  const hero = createHero(start, maxHealth + FIGURES.stairsMaxHealth);
  Object.assign(state, floor, { hero: { ...hero, health, facing: start.facing }, keys: 0 });
  events.push({ type: 'descended', depth: state.depth, layout: state.layout });
  heal(turn, state.hero, levelOf(state.setup).stairsHealing + state.traits.healing);
  addOil(turn, FIGURES.stairsOil);
  lookAround(turn);
}
