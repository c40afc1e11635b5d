/** A whole number from 0 to 2⁶⁴ − 1. Above 2⁵³ − 1 it must be a BigInt. */
export type Seed = number | bigint;

const MAX_SEED = 2n ** 64n - 1n;
const GOLDEN_GAMMA = 0x9e3779b97f4a7c15n;

/** SplitMix64's finaliser. It is a bijection, so two seeds never share a state. */
function scramble(value: bigint): bigint {
  let bits = BigInt.asUintN(64, value);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = BigInt.asUintN(64, (bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  return bits ^ (bits >> 31n);
}

/** Spreads all 64 bits of a seed over the generator's four signed 32-bit words. */
export function expandSeed(seed: Seed): number[] {
  const isWhole = typeof seed === 'bigint' || Number.isSafeInteger(seed);
  if (!isWhole || seed < 0 || seed > MAX_SEED) {
    throw new RangeError(
      `seed must be a whole number from 0 to ${String(MAX_SEED)} (a BigInt above ` +
        `${Number.MAX_SAFE_INTEGER}), not ${String(seed)}`,
    );
  }
  return [1n, 2n]
    .map((step) => scramble(BigInt(seed) + step * GOLDEN_GAMMA))
    .flatMap((word) => [word >> 32n, word])
    .map((half) => Number(BigInt.asIntN(32, half)));
}
