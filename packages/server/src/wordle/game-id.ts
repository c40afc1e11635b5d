import { createHmac } from 'node:crypto';

/** The Feistel network's rounds, as many as NIST's FF1 uses: halves of 16 bits need more than the textbook four. */
const ROUNDS = 10;

/** A Feistel network. Each round can be undone, so no two inputs share an output. */
function permute(value: number, secret: string): number {
  let [left, right] = [value >>> 16, value & 0xffff];
  for (let round = 0; round < ROUNDS; round++) {
    const noise = createHmac('sha256', secret).update(`id ${round} ${right}`).digest();
    [left, right] = [right, left ^ noise.readUInt16BE()];
  }
  return left * 0x10000 + right;
}

/**
 * The id of the game with this serial number. Both run from 1 to `MAX_GAME_ID`. Ids never repeat,
 * and without the secret one says nothing about the next.
 */
export function gameId(serial: number, secret: string): number {
  // A client may read 0 as no id. The serial that lands on it takes the id that 0 would have had.
  return permute(serial, secret) || permute(0, secret);
}
