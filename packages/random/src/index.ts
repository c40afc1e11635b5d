export { createRandom, restoreRandom, type Random, type RandomState } from './random.js';
export type { Seed } from './seed.js';
