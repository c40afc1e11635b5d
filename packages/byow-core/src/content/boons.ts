// What shrines grant and the trader sells. The order of each table is part of the rules: a shrine
// shuffles the blessings, and the trader's number keys follow the wares.

/** What a blessing or a ware can add to the party. */
type Gains = Readonly<
  Partial<Record<'health' | 'maxHealth' | 'strength' | 'armour' | 'coins' | 'tonics', number>>
>;

interface WareDefinition {
  readonly gains: Gains;
  /** In coins. Lasting gains cost more as they pile up, so that none is always the best buy. */
  readonly priceFor: (party: { readonly strength: number; readonly armour: number }) => number;
}

/** What each blessing adds to the party. */
export const BLESSINGS = {
  vigour: { maxHealth: 8, health: 8 },
  might: { strength: 1 },
  renewal: { tonics: 2 },
  fortune: { coins: 30 },
} as const satisfies Record<string, Gains>;

/** Everything that the trader sells. The map adds nothing to the party, but reveals the floor. */
export const WARES = {
  tonic: { gains: { tonics: 1 }, priceFor: (): number => 12 },
  whetstone: { gains: { strength: 1 }, priceFor: ({ strength }): number => 9 * strength },
  bark: { gains: { armour: 1 }, priceFor: ({ armour }): number => 30 + 25 * armour },
  map: { gains: {}, priceFor: (): number => 6 },
} as const satisfies Record<string, WareDefinition>;

/** A gift from a shrine. */
export type Blessing = keyof typeof BLESSINGS;

/** Something on sale. */
export type Ware = keyof typeof WARES;

/** What each blessing and ware adds to the party. */
export const BOONS = {
  ...BLESSINGS,
  tonic: WARES.tonic.gains,
  whetstone: WARES.whetstone.gains,
  bark: WARES.bark.gains,
  map: WARES.map.gains,
} as const;
