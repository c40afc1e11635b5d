import { readFileSync } from 'node:fs';
import type { Reading } from '../reading.js';

/** A file with this text. */
export const file = (text: string) => new TextEncoder().encode(text);

/** A reading's items, each seen through `view`, or its problem as one flat object. */
export function outcome<Item, Seen>(reading: Reading<Item>, view: (item: Item) => Seen) {
  if (reading.ok) return reading.items.map(view);
  return { code: reading.problem.code, ...reading.problem.values };
}

/** A file as another program wrote it. */
export const sample = (name: string) =>
  readFileSync(new URL(`../../samples/${name}`, import.meta.url));
