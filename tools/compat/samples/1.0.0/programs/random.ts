import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createRandom, restoreRandom } from '@sprout-arcade/random';

await test('a seed gives the same stream, as a number or a BigInt', () => {
  for (const seed of [42, 42n]) {
    const random = createRandom(seed);
    assert.deepEqual(
      [
        random.int(1, 1000),
        random.float(),
        random.chance(0.5),
        random.pick(['a', 'b', 'c']),
        random.shuffle([1, 2, 3, 4, 5, 6]),
      ],
      [593, 0.6879094782347355, false, 'a', [4, 1, 3, 6, 5, 2]],
    );
  }
});

await test('a state goes on from where it was saved, through JSON', () => {
  const random = createRandom(2n ** 64n - 1n);
  const restored = restoreRandom(JSON.parse(JSON.stringify(random.state())) as readonly number[]);
  assert.equal(restored.float(), random.float());
});
