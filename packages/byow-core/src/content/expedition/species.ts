import type { Glyph } from '../definition.js';
import type { Effect } from './effect.js';
import type { Hazard, Traits } from './traits.js';

/**
 * An attack that is wound up a turn ahead, over cells that are shown, and hits anyone on them. A `line`
 * or `charge` runs along a row or column, a `ring` goes all round, and a `lob` falls on three cells.
 */
export interface Attack extends Effect {
  readonly shape: 'line' | 'charge' | 'ring' | 'lob';
  /** In cells. */
  readonly reach: number;
}

/** All that the rules know of one kind of creature. */
export interface Species<Kind extends string = string> {
  readonly glyph: Glyph;
  /** Which of a run's lists it may be drawn for. Guardians and the wisp have their own. */
  readonly tier: 'early' | 'middle' | 'late' | 'guardian' | 'dusk';
  /** Its `strength` is its bite, which cannot be dodged. With none it does not bite. */
  readonly traits: Partial<Traits>;
  /** Unless given, it walks straight at the hero. One that `swims` never leaves water. */
  readonly gait?: 'slow' | 'fast' | 'rooted' | 'keepsAway' | 'swims';
  /** It takes these in turn. */
  readonly attacks?: readonly Attack[];
  /** The turns between two attacks, healings or summonings. */
  readonly cooldown?: number;
  /** How many live together. */
  readonly pack?: number;
  /** It finds the hero this many steps away, through darkness, grass and doors. */
  readonly smell?: number;
  /** It waits unseen in this terrain, and springs without warning. */
  readonly lurksIn?: 'grass' | 'water';
  /** What it turns the ground behind it into. */
  readonly trail?: 'moss';
  /** The oil that its bite takes. */
  readonly drains?: number;
  /** It notices the hero only in light, and loses interest in the dark. */
  readonly seeksLight?: true;
  /** It puts out lamps near it, and the lantern with its bite. */
  readonly snuffs?: true;
  /** Its armour counts only in the dark, and it will not step into a lamp's light. */
  readonly shunsLight?: true;
  /** Its bite takes a seed, with which it flees. */
  readonly steals?: true;
  /** The health that it gives to a wounded creature nearby. */
  readonly heals?: number;
  /** The health that it regains each turn, unless it is burning. */
  readonly regrows?: number;
  readonly summons?: Kind;
  /** A blow that does not defeat it cuts it in two. */
  readonly splits?: true;
  /** It leaves spores when it is defeated. */
  readonly bursts?: true;
}

/** The immunities of whatever flies. */
export const FLYING: readonly Hazard[] = ['fall', 'traps', 'water'];

/** The glyph of a creature. */
export function glyph(character: string, description: string, foreground: number): Glyph {
  return { character, description, foreground };
}
