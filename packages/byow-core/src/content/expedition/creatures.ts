import { mapDefinitions } from '../definition.js';
import { EARLY_CREATURES } from './early-creatures.js';
import { GUARDIANS } from './guardians.js';
import { LATE_CREATURES } from './late-creatures.js';
import { MIDDLE_CREATURES } from './middle-creatures.js';
import type { Species } from './species.js';
import { addTraits, type Traits } from './traits.js';

const DEFINITIONS = { ...EARLY_CREATURES, ...MIDDLE_CREATURES, ...LATE_CREATURES, ...GUARDIANS };

/** A stable code for a kind of creature. */
export type CreatureKind = keyof typeof DEFINITIONS;

/** A species, with every one of its traits filled in. */
export interface CreatureDefinition extends Species<CreatureKind> {
  readonly traits: Traits;
}

/** Every kind of creature. */
export const CREATURES: Readonly<Record<CreatureKind, CreatureDefinition>> = mapDefinitions(
  DEFINITIONS,
  (species: Species<CreatureKind>) => ({ ...species, traits: addTraits(species.traits) }),
);
