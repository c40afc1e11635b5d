import { CREATURES, FLOORS, type CreatureKind } from '@sprout-arcade/byow-core';
import type { ByowLabel } from '@sprout-arcade/locales/byow';
import type { ByowEvent } from './state.js';

/** The attack that names the messages for a creature's wind-up and miss. It is its first attack. */
function windUpOf(kind: CreatureKind): 'spit' | 'charge' | 'slam' {
  const [attack] = CREATURES[kind].attacks;
  return attack === 'spit' || attack === 'slam' ? attack : 'charge';
}

/** The message for an event, and its values. Null for an event that the screen shows well enough. */
export function messageOf(
  event: ByowEvent,
): readonly [ByowLabel, Record<string, number | string>?] | null {
  switch (event.type) {
    case 'started':
    case 'loaded':
      return [`log.${event.type}`, { floors: FLOORS }];
    case 'hit':
    case 'hurt':
      return [`${event.type}.${event.creature}`, { damage: event.damage }];
    case 'defeated':
      return [`defeated.${event.creature}`, { count: event.coins }];
    case 'aimed':
    case 'missed':
      return [`${event.type}.${windUpOf(event.creature)}`];
    case 'spotted':
      return [`spotted.${event.kind}`];
    case 'robbed':
      return ['log.robbed', { count: event.coins }];
    case 'gathered':
      return [`gathered.${event.kind}`, { count: event.amount }];
    case 'healed':
      return [`healed.${event.source}`, { amount: event.amount }];
    case 'switched':
      return [event.isLit ? 'log.lit' : 'log.unlit'];
    case 'descended':
      return [event.depth === FLOORS ? 'log.bottom' : 'log.descended', { depth: event.depth }];
    case 'blessed':
      return [`blessed.${event.blessing}`];
    case 'bought':
      return [`bought.${event.ware}`];
    case 'refused':
      return [`refused.${event.reason}`];
    case 'toggled':
      return [`toggled.${event.setting}.${event.isOn ? 'on' : 'off'}`];
    case 'turned':
      return [`turned.${event.heading}`];
    case 'stored':
      return ['log.stored', { slot: event.slot }];
    case 'kept':
      return ['log.kept', { seed: event.seed }];
    case 'caughtUp':
    case 'undone':
    case 'guarded':
    case 'solved':
    case 'failed':
    case 'won':
    case 'died':
    case 'unsaved':
    case 'replaying':
    case 'replayed':
      return [`log.${event.type}`];
    default:
      return null;
  }
}
