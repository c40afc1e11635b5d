import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arcade, arcadeJson, folderWith } from '../support/arcade.js';
import { match } from '../support/match.js';

const folder = folderWith();
const world = arcade('byow run N42SDD:Q', { folder });

await test('run prints a world, as text or as rows', () => {
  assert.match(world, /^(.{80}\n){30}$/);
  match(arcadeJson('byow run L', { folder }), { rows: world.split('\n').slice(0, -1) });
  arcade('byow run N99999999999999999999S', { status: 2 });
});

for (const command of ['byow ', '']) {
  await test(`"${command}export" and "${command}import" carry a save to another folder`, () => {
    const other = folderWith();
    arcade(`${command}import -`, { folder: other, input: arcade(`${command}export`, { folder }) });
    assert.equal(arcade('byow run L', { folder: other }), world);
    arcade(`${command}export copy`, { folder: other });
    arcade(`${command}import copy`, { folder: other });
  });
}
