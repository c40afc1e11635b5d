import { stepsBetween, type Position } from '@sprout-arcade/byow-core';
import {
  CREATURES,
  FIGURES,
  SEEDS,
  type Cast,
  type Preview,
  type SeedKind,
  type SeenCreature,
  type View,
} from '@sprout-arcade/byow-core/expedition';
import { cellsBeside, isOn } from './melee.js';

/** What the screen shows while a seed is aimed. */
export type Previewer = (cast: Cast) => Preview;

/** A creature, as far as the cost of fighting it goes. */
interface Opponent {
  readonly health: number;
  readonly firstBlow: number;
  readonly blow: number;
  readonly bite: number;
  /** The turns before it can bite. */
  readonly delay: number;
}

/** The turns for which a creature that sleeps, or that honey has drawn, is taken to be out of a fight. */
const DISTRACTED_TURNS = 4;
/** What is taken to be the bite of a creature that does its harm in other ways. */
const LEAST_BITE = 2.5;

function opponentOf({ hero, traits }: View, creature: SeenCreature): Opponent {
  const { health, blow, bite, isOffGuard, asleep, stunned, frozen } = creature;
  return {
    health,
    firstBlow: blow,
    blow: isOffGuard ? Math.max(Math.floor(blow / traits.sneak), 1) : blow,
    bite: Math.max(bite, LEAST_BITE),
    delay: Math.max(asleep, stunned, frozen, stepsBetween(hero, creature) > 1 ? 1 : 0),
  };
}

/** The health that it would cost to defeat some creatures by blows, the most harmful first. */
function costOf(opponents: readonly Opponent[]): number {
  const blowsFor = ({ health, firstBlow, blow }: Opponent): number =>
    1 + Math.max(Math.ceil((health - firstBlow) / blow), 0);
  let turns = 0;
  let cost = 0;
  const alive = opponents.filter(({ health }) => health > 0);
  for (const opponent of alive.sort((a, b) => b.bite / blowsFor(b) - a.bite / blowsFor(a))) {
    turns += blowsFor(opponent);
    cost += opponent.bite * Math.max(turns - Math.max(opponent.delay, 1), 0);
  }
  return cost;
}

/** A creature as a throw would leave it, by the preview and by what the field guide says. */
function afterThrow(
  view: View,
  creature: SeenCreature,
  seed: SeedKind,
  preview: Preview,
): Opponent {
  const before = opponentOf(view, creature);
  const { immune, weak } = CREATURES[creature.kind].traits;
  const forecast = preview.forecasts.find(({ id }) => id === creature.id);
  const { asleep = 0, stunned = 0, frozen = 0, held = 0 } = forecast?.statuses ?? {};
  const isCovered = isOn(preview.cells, creature);
  const isApart = stepsBetween(view.hero, forecast?.to ?? creature) > 1;
  const isLured = seed === 'lure' && CREATURES[creature.kind].tier !== 'guardian';
  const burns = seed === 'flame' && isCovered && !immune.includes('fire');
  const burn = burns
    ? (FIGURES.fireDamage + FIGURES.burnDamage) * (weak.includes('fire') ? 2 : 1)
    : 0;
  const wades = seed === 'dew' && isCovered && !immune.includes('water');
  const numbed = Math.max(stunned, frozen);
  const isSurprised = asleep > 0 || isLured;
  const sneakBlows = Math.max(numbed - (isApart ? 2 : 1), isSurprised ? 1 : 0);
  const delay = Math.max(numbed, isApart ? held : 0, isSurprised ? DISTRACTED_TURNS : 0);
  return {
    ...before,
    health: forecast?.isFatal ? 0 : before.health - (forecast?.damage ?? 0) - burn,
    firstBlow: Math.max(before.firstBlow, before.blow * (1 + sneakBlows * (view.traits.sneak - 1))),
    bite: wades ? before.bite * 0.6 : before.bite,
    // Against one creature, time gained is of use only for blows, which `firstBlow` has counted.
    delay: Math.max(before.delay, Math.min(delay, view.creatures.length > 1 ? delay : numbed)),
  };
}

/** What a throw would do to the hero, in points of health. */
function harmOf(
  { hero, traits }: View,
  seed: SeedKind,
  { forecasts, cells, spread }: Preview,
): number {
  const own = forecasts.find(({ who }) => who === 'hero');
  if (own?.isFatal) return Infinity;
  const burns = seed === 'flame' && !traits.immune.includes('fire');
  const isSoaked = seed === 'dew' && isOn(cells, hero) && !traits.immune.includes('water');
  const troubles = [
    burns && isOn(cells, hero),
    burns && isOn(spread, hero),
    isSoaked,
    Object.keys(own?.statuses ?? {}).length > 0,
  ];
  return (own?.damage ?? 0) + 8 * troubles.filter(Boolean).length;
}

/** The health that a seed must save to be worth using. It is less as the pack fills, or health runs out. */
function priceOf({ pack, hero, creatures }: View, cost: number): number {
  const isGuardian = creatures.some(({ kind }) => CREATURES[kind].tier === 'guardian');
  if (isGuardian || cost >= hero.health * 0.7) return 1;
  const free = pack.filter((stack) => !stack).length;
  return free === 0 ? 3.5 : 5 + (3 * free) / pack.length;
}

/** A seed planted in a chaser's way, where its double power will fall on that one creature. */
function plantings(
  view: View,
  preview: Previewer,
  slot: number,
  seed: SeedKind,
): [Cast, Opponent[]][] {
  const { hero, creatures, traits } = view;
  const { damage = 0, hazard, radius, isRow } = SEEDS[seed];
  const [chaser, ...others] = creatures;
  if (chaser?.mood !== 'hunting' || damage === 0 || (radius > 0 && !isRow)) return [];
  const { gait, traits: own } = CREATURES[chaser.kind];
  if ((gait && gait !== 'slow') || chaser.windUp || (hazard && own.immune.includes(hazard)))
    return [];
  const [at, other] = cellsBeside(hero).filter((cell) => stepsBetween(cell, chaser) === 1);
  if (!at || other) return [];
  const cast = { type: 'plant', slot, at } as const;
  const { fault, cells } = preview(cast);
  if (fault || isOn(cells, hero)) return [];
  const power = FIGURES.plantedPower * (hazard && own.weak.includes(hazard) ? 2 : 1);
  const health = chaser.health - (damage + traits.seedDamage) * power;
  return [
    [
      cast,
      [{ ...opponentOf(view, chaser), health }, ...others.map((each) => opponentOf(view, each))],
    ],
  ];
}

function targetsOf({ creatures }: View, seed: SeedKind): Position[] {
  const near = creatures.slice(0, 3);
  const { radius, healing } = SEEDS[seed];
  if (healing) return [];
  return radius === 0 ? near : [...near, ...near.slice(0, 2).flatMap(cellsBeside)];
}

/** A heartleaf or sunflower that the hero needs, thrown where it does most for the hero alone. */
export function chooseRemedy(view: View, preview: Previewer): Cast | null {
  const { pack, hero, oil, creatures } = view;
  const isPressed = creatures.some((creature) => stepsBetween(creature, hero) === 1);
  for (const [slot, stack] of pack.entries()) {
    const { healing = 0, oil: gain = 0 } = stack ? SEEDS[stack.seed] : {};
    const isHurt = isPressed ? hero.health <= 10 : hero.maxHealth - hero.health >= healing;
    if (!(healing > 0 && isHurt) && !(gain > 0 && oil === 0)) continue;
    const casts = [hero, ...cellsBeside(hero)].map((at) => ({ type: 'throw', slot, at }) as const);
    const cast = casts.find((each) => {
      const { fault, forecasts } = preview(each);
      return (
        !fault && forecasts.every(({ who, damage }) => (who === 'hero' ? damage <= 0 : damage >= 0))
      );
    });
    if (cast) return cast;
  }
  return null;
}

/** The throw or planting that saves most health in the fight on screen, if any is worth its seed. */
export function chooseSeed(view: View, preview: Previewer): Cast | null {
  const { pack, creatures, hero } = view;
  const cost = costOf(creatures.map((creature) => opponentOf(view, creature)));
  let best: Cast | null = null;
  let most = priceOf(view, cost);
  if (cost <= most) return null;

  function consider(cast: Cast, after: readonly Opponent[], harm: number): void {
    // The turn spent on a seed is a turn in which whatever is beside the hero bites.
    const bites = after.filter(({ health, delay }) => health > 0 && delay === 0);
    const saving = cost - costOf(after) - harm - bites.reduce((sum, { bite }) => sum + bite, 0);
    if (saving > most) [best, most] = [cast, saving];
  }

  pack.forEach((stack, slot) => {
    if (!stack || pack.findIndex((other) => other?.seed === stack.seed) < slot) return;
    const { seed } = stack;
    for (const [cast, after] of plantings(view, preview, slot, seed)) consider(cast, after, 0);
    for (const { x, y } of targetsOf(view, seed)) {
      const cast = { type: 'throw', slot, at: { x, y } } as const;
      const shown = preview(cast);
      if (shown.fault || (seed === 'lure' && stepsBetween(hero, cast.at) < 2)) continue;
      const after = creatures.map((creature) => afterThrow(view, creature, seed, shown));
      consider(cast, after, harmOf(view, seed, shown));
    }
  });
  return best;
}
