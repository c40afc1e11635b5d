import type { Traits } from './traits.js';

/** A charm is what it adds to the hero's traits. Each has a gift and a price. */
export interface CharmDefinition {
  readonly gift: Partial<Traits>;
  readonly price: Partial<Traits>;
}

const DEFINITIONS = {
  barkSkin: { gift: { armour: 1 }, price: { range: -2, maxHealth: -4 } },
  flintTooth: { gift: { strength: 1 }, price: { seedDamage: -2 } },
  greenThumb: { gift: { seedDamage: 4, seedTurns: 1 }, price: { strength: -1 } },
  emberHeart: { gift: { immune: ['fire'] }, price: { weak: ['frost', 'spark'], maxHealth: -6 } },
  otterPelt: { gift: { immune: ['water', 'spark', 'frost'] }, price: { weak: ['fire'] } },
  owlEye: { gift: { darkSight: 3, noise: -1 }, price: { lanternRadius: -2 } },
  sunStone: { gift: { litStrength: 1, lanternRadius: 1 }, price: { oilUse: 1, noise: 2 } },
  nightCloak: { gift: { sneak: 1, noise: -1 }, price: { maxHealth: -4 } },
  ramHorn: { gift: { knockback: 2 }, price: { noise: 3 } },
  leechRoot: { gift: { leech: 1 }, price: { healing: -4 } },
  seedPouch: { gift: { harvest: 15 }, price: { maxHealth: -4 } },
  sporeMask: { gift: { immune: ['spores'], seedTurns: 1 }, price: { lanternRadius: -1 } },
  brambleCoat: { gift: { prickles: 1, immune: ['thorns'] }, price: { healing: -2 } },
  featherBoots: { gift: { immune: ['traps', 'fall'], range: 2 }, price: { weak: ['collision'] } },
  oakHeart: { gift: { maxHealth: 10 }, price: { seedTurns: -1, weak: ['fire'] } },
} as const satisfies Record<string, CharmDefinition>;

/** A stable code for a charm. */
export type CharmKind = keyof typeof DEFINITIONS;

/** Every charm. */
export const CHARMS: Readonly<Record<CharmKind, CharmDefinition>> = DEFINITIONS;
