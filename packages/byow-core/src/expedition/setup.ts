import { kindsOf } from '../content/definition.js';
import { LEVELS, type LevelDefinition } from '../content/expedition/floors.js';
import { HEROES, type HeroKind } from '../content/expedition/heroes.js';
import { findSeedFault, seedError } from '../seed.js';

/** All that is chosen before a run. With the log of actions, it fixes the whole run. */
export interface Setup {
  /** In decimal: it may be too large for a number. */
  readonly seed: string;
  readonly hero: HeroKind;
  /** The level of difficulty, from 1. */
  readonly level: number;
  /** A relaxed run allows undo and revealing the map, and is not scored. */
  readonly isRelaxed: boolean;
}

/** A seed, and whichever other choices differ from the gardener's scored run at level 1. */
export type SetupChoices = Partial<Omit<Setup, 'seed'>> & { readonly seed: bigint | string };

/** Fills in a setup. Throws on a seed, hero or level that does not exist. */
export function setupOf(choices: SetupChoices): Setup {
  const { seed, hero = 'gardener', level = 1, isRelaxed = false } = choices;
  const fault = findSeedFault(String(seed));
  if (fault) throw seedError(fault);
  if (!Object.hasOwn(HEROES, hero)) {
    throw new RangeError(`hero must be one of ${kindsOf(HEROES).join(', ')}, not "${hero}"`);
  }
  if (!Number.isInteger(level) || level < 1 || level > LEVELS.length) {
    throw new RangeError(`level must be a whole number from 1 to ${LEVELS.length}, not ${level}`);
  }
  return { seed: String(BigInt(seed)), hero, level, isRelaxed };
}

/** What a setup's level changes. */
export function levelOf({ level }: Setup): LevelDefinition {
  return LEVELS[level - 1] ?? LEVELS[0];
}

const MS_A_DAY = 86_400_000;

/** The days since 1970, or NaN if the text is no date of the form `2027-01-31`. */
function daysTo(date: string): number {
  const time = /^[1-9]\d{3}-\d\d-\d\d$/.test(date) ? Date.parse(date) : NaN;
  return time >= 0 && new Date(time).toISOString().startsWith(date) ? time / MS_A_DAY : NaN;
}

/** The daily expedition of a date such as `2027-01-31`. Its seed is the date's digits, and heroes take turns. */
export function dailySetup(date: string): Setup {
  const heroes = kindsOf(HEROES);
  const hero = heroes[daysTo(date) % heroes.length];
  if (!hero)
    throw new RangeError(`date must be a day from 1970, such as 2027-01-31, not "${date}"`);
  return setupOf({ seed: date.replaceAll('-', ''), hero });
}

/** The date whose daily expedition a setup is, or null. */
export function dateOf({ seed, hero, level, isRelaxed }: Setup): string | null {
  const date = seed.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  if (level > 1 || isRelaxed || Number.isNaN(daysTo(date))) return null;
  return dailySetup(date).hero === hero ? date : null;
}
