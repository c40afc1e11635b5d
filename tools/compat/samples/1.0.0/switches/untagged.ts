// These unions have no tag to switch on, so programs tell their members apart by a field or a type.
import type { SaveReading } from '@sprout-arcade/byow-core';
import type { Outcome } from '@sprout-arcade/dobble-core/room';
import type { Seed } from '@sprout-arcade/random';

export function onSaveReading(value: SaveReading): unknown {
  if ('value' in value) return value.value.seed;
  switch (value.fault) {
    case 'damaged': case 'newer':
      return value;
    default:
      return value.fault satisfies never;
  }
}

export function onOutcome(value: Outcome): unknown {
  return 'refusal' in value ? value.refusal : [value.room, value.verdict];
}

export function onSeed(value: Seed): unknown {
  return typeof value === 'number' ? value : (value satisfies bigint);
}
