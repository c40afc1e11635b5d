import { STATUSES, type Status } from '../../content/expedition/effect.js';
import { SEEDS } from '../../content/expedition/seeds.js';
import { cellOf, positionOf, UNKNOWN } from '../../map/grid.js';
import { isSameCell, type Position } from '../../world.js';
import { isHelpless, type Body } from '../bodies.js';
import type { Refusal, Subject } from '../events.js';
import { distancesToHoney, isDrawnBy } from '../rules/behaviour.js';
import { bloom, settle } from '../rules/blooms.js';
import { spreadFrom } from '../rules/ground.js';
import { findCastFault, type Cast } from '../rules/hero.js';
import { isShown } from '../rules/senses.js';
import { beginTurn, subjectOf } from '../rules/turn.js';
import { VISIBLE, type State } from '../state.js';
import { terrainIn } from '../tiles.js';

/** What a seed would do at once to the hero, or to one creature. */
export interface Forecast extends Subject {
  /** Below zero, it is healing. */
  readonly damage: number;
  readonly isFatal: boolean;
  /** The statuses that it would gain, with their turns. */
  readonly statuses: Readonly<Partial<Record<Status, number>>>;
  /** Where it would be moved to, or null. */
  readonly to: Position | null;
}

/** What a throw would do, as far as the player can know. For a planting, what its bloom would cover. */
export interface Preview {
  /** Why it cannot be done. Then all else is empty. */
  readonly fault: Refusal | null;
  /** The cells that it would cover, with any spores that it would burn. */
  readonly cells: readonly Position[];
  /** The further cells that its fire would spread to in time. */
  readonly spread: readonly Position[];
  readonly forecasts: readonly Forecast[];
  /** The creatures that its honey would draw. */
  readonly lured: readonly Subject[];
}

/** A state with nothing in it that the player does not know of, so that a preview cannot tell of it. */
function knownPart(state: State): State {
  const inSight = (clouds: State['fire']): State['fire'] =>
    clouds.size === 0
      ? clouds
      : new Map([...clouds].filter(([cell]) => state.sight[cell] === VISIBLE));
  return {
    ...state,
    ground: state.remembered,
    grid: state.known,
    traits: { ...state.traits, harvest: 0 },
    creatures: state.creatures.filter((creature) => isShown(state, creature)),
    things: state.things.filter(({ isSeen }) => isSeen),
    fire: inSight(state.fire),
    spores: inSight(state.spores),
  };
}

function forecastOf(before: Body, after: Body): Forecast[] {
  const gained = STATUSES.filter((status) => after[status] > before[status]);
  const to = isSameCell(before, after) ? null : { x: after.x, y: after.y };
  const damage = before.health - after.health;
  if (damage === 0 && gained.length === 0 && !to) return [];
  const statuses = Object.fromEntries(gained.map((status) => [status, after[status]]));
  return [{ ...subjectOf(before), damage, isFatal: after.health === 0, statuses, to }];
}

function luredIn(state: State): Subject[] {
  const honey = distancesToHoney(state);
  if (!honey) return [];
  return state.creatures
    .filter((each) => each.health > 0 && !isHelpless(each) && isDrawnBy(honey, each, state.hero))
    .map(subjectOf);
}

/** Works out a preview by playing the rules themselves on a copy, so that it cannot disagree with them. */
export function previewOf({ state }: { readonly state: State }, cast: Cast): Preview {
  const fault = findCastFault(state, cast);
  const seed = state.pack[cast.slot]?.seed;
  if (fault || !seed) return { fault, cells: [], spread: [], forecasts: [], lured: [] };

  const before = knownPart(state);
  const turn = beginTurn(before);
  const bodies = [turn.state.hero, ...turn.state.creatures];
  bloom(turn, seed, cast.at, cast.type === 'plant');
  settle(turn);

  const { grid, ground, fire } = turn.state;
  const covered = new Set<number>();
  for (const event of turn.events) {
    if ('cells' in event) for (const at of event.cells) covered.add(cellOf(grid, at));
  }
  const lit = [...fire.keys()].filter((cell) => !before.fire.has(cell));
  const burnt = spreadFrom(grid.width, lit, (cell) => terrainIn(ground, cell).fuel !== undefined);
  const forecasts = [before.hero, ...before.creatures].flatMap((body, index) =>
    forecastOf(body, bodies[index] ?? body),
  );
  return {
    fault: null,
    cells: [...covered].map((cell) => positionOf(grid, cell)),
    spread: [...burnt]
      .filter((cell) => !covered.has(cell) && grid.cells[cell] !== UNKNOWN)
      .map((cell) => positionOf(grid, cell)),
    forecasts: cast.type === 'throw' ? forecasts : [],
    lured: cast.type === 'throw' && SEEDS[seed].leaves === 'honey' ? luredIn(turn.state) : [],
  };
}
