import {
  CHARMS,
  CREATURES,
  FIGURES,
  HEROES,
  LEVELS,
  SEEDS,
  STATS,
  STATUSES,
  THINGS,
  type Cause,
  type CharmKind,
  type CreatureKind,
  type Hazard,
  type Hero,
  type HeroKind,
  type SceneCell,
  type SeedKind,
  type SeenCreature,
  type SeenThing,
  type Traits,
} from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import type { Fact } from '../../drawing/panel-item.js';
import { listOf, phrases } from './words.js';

// Every number here comes from the rules' definitions, so the words cannot fall behind them.

const isCreature = (kind: string): kind is CreatureKind => kind in CREATURES;

/** The name of whoever or whatever did some harm. */
export function nameOfCause(cause: Cause, t: T): string {
  if (cause === 'hero') return t('tile.avatar');
  return isCreature(cause) ? t(`tile.${cause}`) : t(`cause.${cause}`);
}

function hazardsOf({ immune = [], weak = [] }: Partial<Traits>, t: T): string[] {
  const say = (label: 'immune' | 'weak', hazards: readonly Hazard[]): string[] => {
    const names = hazards.map((hazard) => t(`cause.${hazard}`));
    return names.length > 0 ? [t(`trait.${label}`, { hazards: listOf(names, t) })] : [];
  };
  return [...say('immune', immune), ...say('weak', weak)];
}

/** Some traits in words. As changes, their figures have a sign. */
export function describeTraits(traits: Partial<Traits>, t: T, { asChanges = false } = {}): string {
  const figures = STATS.flatMap((stat) => {
    const value = traits[stat] ?? 0;
    const plus = asChanges ? '+' : '';
    return value === 0
      ? []
      : t(`stat.${stat}`, { value: `${value < 0 ? '−' : plus}${Math.abs(value)}` });
  });
  return phrases(...figures, ...hazardsOf(traits, t));
}

/** A seed, with its figures in the hands of a hero who has some traits. */
export function describeSeed(seed: SeedKind, t: T, traits?: Traits): Fact {
  const { damage, turns, status, healing, oil } = SEEDS[seed];
  const more = status ? (traits?.seedTurns ?? 0) : 0;
  const detail = phrases(
    t(`bloom.${seed}`),
    damage ? t('figure.damage', { value: Math.max(0, damage + (traits?.seedDamage ?? 0)) }) : '',
    turns ? t('figure.turns', { value: turns + more }) : '',
    healing ? t('figure.healing', { value: healing + (traits?.healing ?? 0) }) : '',
    oil ? t('figure.oil', { value: oil }) : '',
  );
  return { icon: { seed }, name: t(`plant.${seed}`), detail };
}

/** A charm, with its gift and its price. */
export function describeCharm(charm: CharmKind, t: T): Fact {
  const [gift = '', price = ''] = [CHARMS[charm].gift, CHARMS[charm].price].map((traits) =>
    describeTraits(traits, t, { asChanges: true }),
  );
  return {
    icon: { charm },
    name: t(`charm.${charm}`),
    detail: gift,
    drawback: t('charm.price', { price }),
  };
}

/** A hero as they start. */
export function describeHero(hero: HeroKind, t: T): Fact {
  const { traits, slots } = HEROES[hero];
  const { maxHealth, strength } = traits;
  const figures = describeTraits({ maxHealth, strength }, t);
  const detail = phrases(t(`hero.${hero}-about`), figures, t('figure.slots', { value: slots }));
  return { icon: { hero }, name: t(`hero.${hero}`), detail };
}

/** What makes a level harder than the first. */
export function describeLevel(level: number, t: T): string {
  const [first] = LEVELS;
  const { extraGroups, creatureHealth, stairsHealing } = LEVELS[level - 1] ?? first;
  return phrases(
    extraGroups > first.extraGroups && t('level.groups', { value: extraGroups }),
    creatureHealth > first.creatureHealth && t('level.health', { percent: creatureHealth }),
    stairsHealing < first.stairsHealing &&
      t('level.stairs', { value: stairsHealing, usual: first.stairsHealing }),
  );
}

/** A kind of creature, as the field guide has it. */
export function describeSpecies(kind: CreatureKind, t: T): Fact {
  const detail = phrases(t(`about.${kind}`), describeTraits(CREATURES[kind].traits, t));
  return { icon: { tile: kind }, name: t(`tile.${kind}`), detail };
}

/** The statuses that someone has, each with the turns that are left of it. */
export function statusesOf(body: Partial<Pick<Hero, (typeof STATUSES)[number]>>, t: T): string[] {
  return STATUSES.flatMap((status) => {
    const turns = body[status] ?? 0;
    return turns > 0 ? t('status.turns', { status: t(`status.${status}`), turns }) : [];
  });
}

function describeCreature(creature: SeenCreature, t: T): Fact {
  const { kind, health, maxHealth, mood, bite, blow, windUp } = creature;
  const statuses = statusesOf(creature, t);
  const name = phrases(
    `${t(`tile.${kind}`)} ${t('hud.share', { part: health, whole: maxHealth })}`,
    ...(statuses.length > 0 ? statuses : [t(windUp ? 'mood.aiming' : `mood.${mood}`)]),
  );
  const weaknesses = hazardsOf({ weak: CREATURES[kind].traits.weak }, t);
  return {
    name,
    detail: phrases(t('figure.trade', { bite, blow }), t(`about.${kind}`), ...weaknesses),
  };
}

/** What lies or stands on a cell. */
function describeThing({ kind, seed, count = 1, place }: SeenThing, t: T, traits?: Traits): Fact {
  if (place)
    return { name: t('tile.signTo', { place: t(`place.${place}`) }), detail: t(`risk.${place}`) };
  if (seed) {
    const { name, detail } = describeSeed(seed, t, traits);
    return kind === 'sprout'
      ? { name: t('tile.planted', { name }), detail: t('about.sprout', FIGURES) }
      : { name: count > 1 ? `${name} ×${count}` : name, detail };
  }
  const { pickup, trap } = THINGS[kind];
  const amount = pickup?.amount ?? trap?.damage ?? 0;
  return { name: t(`tile.${kind}`), detail: t(`about.${kind}`, { ...FIGURES, amount }) };
}

function describeGround({ cloud, item, terrain }: SceneCell, t: T, traits: Traits): Fact {
  if (item && cloud !== 'fire') return describeThing(item, t, traits);
  const kind = cloud ?? terrain.kind;
  return { name: t(`tile.${kind}`), detail: t(`about.${kind}`, FIGURES) };
}

/** The name and description of the cell that a player points at. */
export function describeCell(cell: SceneCell, traits: Traits, t: T): Fact {
  if (cell.visibility === 'unknown') return { name: t('tile.unknown'), detail: t('about.unknown') };
  if (cell.creature) return describeCreature(cell.creature, t);
  const ground = describeGround(cell, t, traits);
  const name = phrases(cell.tile.kind === 'avatar' && t('tile.avatar'), ground.name);
  return { name, detail: cell.isThreatened ? t('about.threat') : ground.detail };
}
