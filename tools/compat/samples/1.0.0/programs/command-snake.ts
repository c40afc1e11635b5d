import assert from 'node:assert/strict';
import { test } from 'node:test';
import { arcade, arcadeJson, folderWith, read } from '../support/arcade.js';
import { match } from '../support/match.js';

await test('simulate plays seeded games with each autopilot', () => {
  for (const agent of ['cycle', 'shortcut', 'planner']) {
    const game = {
      won: true,
      ending: 'won',
      steps: Number,
      score: Number,
      moves: String,
      apples: Array<unknown>(15).fill([Number, Number]),
    };
    match(arcadeJson(`snake simulate --games 2 --seed 7 --size 4x4 --agent ${agent}`), {
      games: [
        { ...game, seed: 7 },
        { ...game, seed: 8 },
      ],
    });
  }
  arcade('snake simulate --games none', { status: 2 });
});

await test('simulate ranks a bot, and saves the game that it lost', () => {
  const folder = folderWith({
    'bot.js': 'export default ({ cols }) => ({ body }) => (body[0].x < cols ? 1 : 0);',
  });
  const line =
    'snake simulate --games 1 --size 4x4 --agent bot.js --time-limit 60 --replay lost.json';
  const winner = { agent: String, wins: 1, steps: Number, score: Number };
  match(arcadeJson(line, { folder }), {
    games: [{ seed: 1, won: false, ending: 'hit-wall', reason: String }],
    ranking: [winner, winner, winner, { agent: 'bot.js', wins: 0, steps: null, score: Number }],
  });
  assert.match(read(folder, 'lost.json'), /"moves"/);
});
