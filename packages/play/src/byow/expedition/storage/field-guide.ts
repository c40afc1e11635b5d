import { LEVELS, summaryOf, type Run } from '@sprout-arcade/byow-core/expedition';
import * as z from 'zod/mini';
import { jsonFormat } from '../../../format.js';
import type { Host } from '../../../host.js';
import { openSlot } from '../../../slot.js';
import type { StoredFormat } from '../../../stored-format.js';

/** The parts of the field guide, in order. */
export const CHAPTERS = ['creatures', 'seeds', 'charms'] as const;

/** One of `CHAPTERS`. */
export type Chapter = (typeof CHAPTERS)[number];

/** The kinds that the player has met in any run, and the hardest level that is open to them. */
export interface FieldGuide extends Readonly<Record<Chapter, readonly string[]>> {
  readonly level: number;
}

const BLANK: FieldGuide = { creatures: [], seeds: [], charms: [], level: 1 };

/** Gives `mine` itself if `theirs` adds nothing. */
function merge(mine: FieldGuide, theirs: FieldGuide): FieldGuide {
  const both = (chapter: Chapter): string[] => [...new Set([...mine[chapter], ...theirs[chapter]])];
  const level = Math.max(mine.level, theirs.level);
  const merged = {
    creatures: both('creatures'),
    seeds: both('seeds'),
    charms: both('charms'),
    level,
  };
  const hasGrown = CHAPTERS.some((chapter) => merged[chapter].length > mine[chapter].length);
  return hasGrown || level > mine.level ? merged : mine;
}

/** The stored field guide. Kinds are any text, so that those of a later release are not lost. */
export function fieldGuideFormat(): StoredFormat<FieldGuide> {
  const kinds = z.array(z.string());
  const level = z.int().check(z.positive());
  return {
    ...jsonFormat<FieldGuide>(z.object({ creatures: kinds, seeds: kinds, charms: kinds, level })),
    kind: 'guide',
    names: /^byow-field-guide\.json$/,
    merge,
  };
}

function lessonsOf(run: Run): FieldGuide {
  const { metCreatures, metSeeds, metCharms, ending, score, setup } = summaryOf(run);
  const level = ending?.kind === 'won' && score ? Math.min(setup.level + 1, LEVELS.length) : 1;
  return { creatures: metCreatures, seeds: metSeeds, charms: metCharms, level };
}

interface StoredGuide {
  /** The guide, with whatever other tabs have added. */
  readonly read: () => FieldGuide;
  /** Adds what a run has met and won, and gives the guide. */
  readonly learnFrom: (run: Run) => FieldGuide;
}

/** Opens the field guide. Where storage fails, it lasts for this visit. */
export function openFieldGuide(host: Host): StoredGuide {
  const slot = openSlot(host, 'byow-field-guide.json', fieldGuideFormat());
  let guide = slot.load() ?? BLANK;
  const read = (): FieldGuide => (guide = merge(guide, slot.peek() ?? BLANK));
  return {
    read,
    learnFrom(run) {
      const known = guide;
      guide = merge(known, lessonsOf(run));
      if (guide !== known) slot.save(read());
      return guide;
    },
  };
}
