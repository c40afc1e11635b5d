import { CHARMS, CREATURES, SEEDS } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate as T } from '@sprout-arcade/locales/expedition';
import type { Fact } from '../../drawing/panel-item.js';
import { CHAPTERS, type Chapter, type FieldGuide } from '../storage/field-guide.js';
import { describeCharm, describeSeed, describeSpecies } from './descriptions.js';

const DEFINITIONS = { creatures: CREATURES, seeds: SEEDS, charms: CHARMS };

function metIn<Kind extends string>(
  all: Readonly<Record<Kind, unknown>>,
  met: readonly string[],
): Kind[] {
  return (Object.keys(all) as Kind[]).filter((kind) => met.includes(kind));
}

/** How much of some chapters has been filled in, as in `7/25`. */
export function describeProgress(
  guide: FieldGuide,
  t: T,
  chapters: readonly Chapter[] = CHAPTERS,
): string {
  const kinds = chapters.flatMap((chapter) =>
    Object.keys(DEFINITIONS[chapter]).map((kind) => guide[chapter].includes(kind)),
  );
  return t('hud.share', { part: kinds.filter(Boolean).length, whole: kinds.length });
}

/** The entries of a chapter that the player has met. */
export function entriesOf(guide: FieldGuide, chapter: Chapter, t: T): Fact[] {
  switch (chapter) {
    case 'creatures':
      return metIn(CREATURES, guide.creatures).map((kind) => describeSpecies(kind, t));
    case 'seeds':
      return metIn(SEEDS, guide.seeds).map((seed) => describeSeed(seed, t));
    case 'charms':
      return metIn(CHARMS, guide.charms).map((charm) => describeCharm(charm, t));
  }
}
