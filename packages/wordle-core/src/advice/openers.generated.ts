import type { Openers } from './lexicon.js';
export const OPENERS: Readonly<Partial<Record<string, Openers>>> = {};
