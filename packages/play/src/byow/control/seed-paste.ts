import { findSeedFault, type Outcome, type Session } from '@sprout-arcade/byow-core';

/** A number is often written with its digits in groups, as the message about the largest seed is. */
const GROUP_SEPARATORS = /[\s,.'’_](?=\d{3}(?!\d))/g;

/** Puts pasted text in place of the seed being typed, or says why it is not one. */
export function pasteSeed(session: Session, text: string): Outcome {
  if (session.screen !== 'seed') return { session, events: [], beats: [] };
  const digits = text.normalize('NFKC').trim().replace(GROUP_SEPARATORS, '');
  const fault = findSeedFault(digits);
  return fault
    ? { session, events: [{ type: 'seed-refused', fault }], beats: [] }
    : { session: { screen: 'seed', digits }, events: [], beats: [] };
}
