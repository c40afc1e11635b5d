import { FIGURES } from '../../content/expedition/figures.js';
import type { SeedKind } from '../../content/expedition/seeds.js';
import type { Stack } from '../state.js';
import type { Turn } from './turn.js';

/** The slot that a seed would go into, or −1 if the pack has no room for it. */
export function slotFor(pack: readonly (Stack | null)[], seed: SeedKind): number {
  const slot = pack.findIndex((stack) => stack?.seed === seed && stack.count < FIGURES.stack);
  return slot >= 0 ? slot : pack.indexOf(null);
}

/** A pack with one more seed, or the same pack if it has no room. */
export function withSeed(
  pack: readonly (Stack | null)[],
  seed: SeedKind,
): readonly (Stack | null)[] {
  const slot = slotFor(pack, seed);
  return slot < 0 ? pack : pack.with(slot, { seed, count: (pack[slot]?.count ?? 0) + 1 });
}

/** Takes one seed out of a slot. The other slots keep their places, and so their keys. */
export function takeSeed({ state }: Turn, slot: number): SeedKind | null {
  const stack = state.pack[slot];
  if (!stack) return null;
  const { seed, count } = stack;
  state.pack = state.pack.with(slot, count > 1 ? { seed, count: count - 1 } : null);
  return seed;
}
