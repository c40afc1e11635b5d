import { FIGURES } from '../../content/expedition/figures.js';
import { SEEDS, type SeedKind } from '../../content/expedition/seeds.js';
import { THINGS } from '../../content/expedition/things.js';
import { lineOf } from '../../map/areas.js';
import { bearingOf, stepFrom, turnRight } from '../../map/direction.js';
import { cellOf, positionOf } from '../../map/grid.js';
import type { Position } from '../../world.js';
import type { State } from '../state.js';
import { CODES } from '../tiles.js';
import { applyEffect, areaAround } from './effects.js';
import { dropThing, isVacant, spreadFrom, springAt, terrainAt } from './ground.js';
import { moveTo } from './movement.js';
import { isVisible } from './senses.js';
import { subjectOf, type Turn } from './turn.js';

function rowAt({ grid, hero }: State, at: Position, radius: number): number[] {
  const way = bearingOf(hero, at) ?? hero.facing;
  const sides = [1, 3].flatMap((quarters) =>
    lineOf(grid, at, stepFrom(at, turnRight(way, quarters)), radius),
  );
  return [at, ...sides].map((each) => cellOf(grid, each));
}

/** The cells on which a seed blooms. */
function areaOf(state: State, seed: SeedKind, at: Position): number[] {
  const { radius, isRow, lovesMoss, followsWater, jumps } = SEEDS[seed];
  const { grid, ground, creatures } = state;
  const reach = radius + (lovesMoss && terrainAt(state, at).kind === 'moss' ? 1 : 0);
  let cells = isRow ? rowAt(state, at, reach) : areaAround(state, at, reach);

  function extend(belongs: (cell: number) => boolean): void {
    cells = [...new Set([...cells, ...spreadFrom(grid.width, cells.filter(belongs), belongs)])];
  }

  if (followsWater) extend((cell) => ground[cell] === CODES.water);
  if (jumps) extend((cell) => creatures.some((creature) => cellOf(grid, creature) === cell));
  return cells;
}

/** A vine that catches no one pulls the hero to where it took root. */
function swingTo(turn: Turn, at: Position): void {
  const { hero } = turn.state;
  const from = { x: hero.x, y: hero.y };
  hero.held = 0;
  moveTo(turn, hero, at);
  turn.events.push({ type: 'shoved', ...subjectOf(hero), from });
}

/** Makes a seed bloom on a cell. It sets off any trap or planted seed that it covers. */
export function bloom(turn: Turn, seed: SeedKind, { x, y }: Position, isPlanted: boolean): void {
  const at = { x, y };
  const { state, events } = turn;
  const { traits, hero, grid } = state;
  const definition = SEEDS[seed];
  const { damage = 0, turns = 0, hazard, leaves, pulls } = definition;
  const power = isPlanted ? FIGURES.plantedPower : 1;
  const effect = {
    ...definition,
    damage: damage > 0 ? Math.max(damage + traits.seedDamage, 1) * power : 0,
    turns: (turns + traits.seedTurns) * power,
  };
  const cells = areaOf(state, seed, at);
  const positions = cells.map((cell) => positionOf(grid, cell));
  const seen = positions.filter((each) => isVisible(state, each));
  if (seen.length > 0) events.push({ type: 'bloomed', seed, at, cells: seen });

  if (pulls && !isPlanted && isVacant(turn, at)) {
    swingTo(turn, at);
    return;
  }
  applyEffect(turn, effect, cells, { from: { x: hero.x, y: hero.y }, cause: hazard ?? 'plant' });
  for (const each of positions) springAt(turn, each);
  if (leaves === 'lamp') dropThing(turn, { ...at, kind: leaves });
  if (leaves === 'honey') dropThing(turn, { ...at, kind: leaves, count: effect.turns });
}

/** Lets each trap and planted seed that has been set off act, and any that those set off in turn. */
export function settle(turn: Turn): void {
  const { state, events, sprung } = turn;
  for (let thing = sprung.shift(); thing; thing = sprung.shift()) {
    const { kind, seed } = thing;
    const { trap } = THINGS[kind];
    const at = { x: thing.x, y: thing.y };
    if (seed) bloom(turn, seed, at, true);
    if (!trap) continue;
    if (isVisible(state, at)) events.push({ type: 'sprung', kind, at });
    const source = { from: at, cause: trap.hazard ?? 'traps' };
    applyEffect(turn, trap, areaAround(state, at, trap.radius), source);
  }
}
