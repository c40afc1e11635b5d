import { createHash } from 'node:crypto';
import { createRandom, type Random } from '@sprout-arcade/random';

/**
 * The generator for one part of a run. Each part has its own, so a program's faults do not change
 * the inputs that follow, and hashing keeps the run's seed from being worked out from an input.
 */
export function randomFor(seed: string, part: string): Random {
  return createRandom(createHash('sha256').update(`${part}\n${seed}`).digest().readBigUInt64BE());
}
