import {
  CREATURES,
  FLOORS,
  HEALING,
  type SceneCell,
  type State,
  type TileKind,
} from '@sprout-arcade/byow-core';
import type { ByowTranslate } from '@sprout-arcade/locales/byow';

const STATS = ['health', 'floor', 'strength', 'armour', 'coins', 'tonics'] as const;

/** One number on the HUD. */
export interface Stat {
  readonly name: (typeof STATS)[number];
  readonly label: string;
  readonly value: string;
}

/** The numbers that the HUD shows. */
export function statsOf({ party, depth }: State, t: ByowTranslate): Stat[] {
  const values = {
    health: t('hud.share', { part: party.health, whole: party.maxHealth }),
    floor: t('hud.share', { part: depth, whole: FLOORS }),
  };
  return STATS.map((name) => ({
    name,
    label: t(`hud.${name}`),
    value: name === 'health' || name === 'floor' ? values[name] : String(party[name]),
  }));
}

/** Whether health is down to a third of its maximum. */
export function isHealthLow({ party }: State): boolean {
  return party.health <= party.maxHealth / 3;
}

interface Description {
  readonly name: string;
  readonly detail: string;
}

/** The name and description of a kind of tile. */
export function describeKind(kind: TileKind, t: ByowTranslate): Description {
  return { name: t(`tile.${kind}`), detail: t(`about.${kind}`, HEALING) };
}

/** The name and description of the cell that a player points at. */
export function describeCell(cell: SceneCell, t: ByowTranslate): Description {
  const { tile, creature, visibility, isThreatened } = cell;
  if (visibility === 'unknown') return { name: t('tile.unknown'), detail: t('about.unknown') };
  const { name, detail } = describeKind(tile.kind, t);
  if (!creature) return { name, detail: isThreatened ? t('about.threat') : detail };
  const { health: most, damage } = CREATURES[creature.kind];
  return {
    name: t('tile.creature', { name, health: creature.health, most, damage }),
    detail: creature.rest > 0 ? t('about.resting') : detail,
  };
}
