import { findSeedFault, type Outcome, type Session } from '@sprout-arcade/byow-core';
import type { Host } from '../../host.js';

/** A random seed is below this, so that it is short enough to read out. */
const PICKED_SEEDS = 1_000_000;

/** A number is often written with its digits in groups, as the message about the largest seed is. */
const GROUP_SEPARATORS = /[\s,.'’_](?=\d{3}(?!\d))/g;

/** The digits of a seed that is picked for the player. */
export function randomSeed(host: Host): string {
  return String(host.newSeed() % PICKED_SEEDS);
}

/** Puts pasted text in place of the seed being typed, or says why it is not one. */
export function pasteSeed(session: Session, text: string): Outcome {
  if (session.screen !== 'seed') return { session, events: [], beats: [] };
  const digits = text.normalize('NFKC').trim().replace(GROUP_SEPARATORS, '');
  const fault = findSeedFault(digits);
  return fault
    ? { session, events: [{ type: 'seed-refused', fault }], beats: [] }
    : { session: { screen: 'seed', digits }, events: [], beats: [] };
}
