import { FIGURES, FLOORS, type View } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import { statusesOf } from './descriptions.js';

/** The paragraphs of the help screen, in order. */
export function helpOf(t: T): string[] {
  const topics = ['goal', 'fight', 'seeds', 'light', 'ground', 'stakes'] as const;
  return topics.map((topic) => t(`help.${topic}`, { ...FIGURES, floors: FLOORS.length }));
}

/** One number on the HUD. */
interface Reading {
  readonly name: 'health' | 'oil' | 'floor' | 'strength' | 'score';
  readonly label: string;
  readonly value: string;
  /** For one that runs out, the share that is left. */
  readonly share?: number;
}

/** The numbers that the HUD shows. A relaxed run has no score. */
export function readingsOf({ hero, oil, depth, traits, score }: View, t: T): Reading[] {
  const of = (part: number, whole: number): string => t('hud.share', { part, whole });
  const readings: Omit<Reading, 'label'>[] = [
    { name: 'health', value: of(hero.health, hero.maxHealth), share: hero.health / hero.maxHealth },
    { name: 'oil', value: String(oil), share: oil / FIGURES.maxOil },
    { name: 'floor', value: of(depth, FLOORS.length) },
    { name: 'strength', value: String(traits.strength) },
    { name: 'score', value: score === null ? '–' : String(score) },
  ];
  return readings.map((reading) => ({ ...reading, label: t(`hud.${reading.name}`) }));
}

/** Something that holds for the hero just now. */
interface Condition {
  readonly text: string;
  readonly tone: 'plain' | 'good' | 'bad';
}

const EXPOSURE_TONES = { lit: 'plain', dark: 'plain', hidden: 'good' } as const;

/** How the hero is lit, and then whatever else there is to keep in mind. */
export function conditionsOf({ exposure, hero, isWading, keys, dusk }: View, t: T): Condition[] {
  const troubles = [
    ...statusesOf(hero, t),
    ...(isWading ? [t('hud.wading')] : []),
    ...(dusk === null ? [] : [t(dusk > 0 ? 'hud.duskIn' : 'hud.dusk', { turns: dusk })]),
  ];
  return [
    { text: t(`exposure.${exposure}`), tone: EXPOSURE_TONES[exposure] },
    ...troubles.map((text): Condition => ({ text, tone: 'bad' })),
    ...(keys > 0 ? [{ text: t('hud.keys', { keys }), tone: 'good' } as const] : []),
  ];
}
