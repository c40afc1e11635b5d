import { expect, test } from 'vitest';
import { sceneOf } from '../scene.js';
import { playOn } from '../testing/games.js';

const hall = (row: string) => ['#'.repeat(row.length), row, '#'.repeat(row.length)];
const room = (row: string) => hall(row).toSpliced(1, 0, `#${'.'.repeat(row.length - 2)}#`);

test('a rat smells a player through a wall, and comes by the shortest way round', () => {
  const floor = [
    '#########', //
    '#.......#',
    '#.#####.#',
    '#.@#r...#',
    '#########',
  ];
  expect(playOn(floor, '      ').drawing).toEqual([
    '#########', //
    '#.....r.#',
    '#.#####.#',
    '#.@#....#',
    '#########',
  ]);
});

test('the path that is shown is the one that the hunter takes', () => {
  const floor = ['#######', '#....r#', '#.#...#', '#@....#', '#######'];
  const [path] = sceneOf(playOn(floor, ' c').state).paths;
  const taken = [1, 2, 3, 4, 5].map(
    (turns) => playOn(floor, ' '.repeat(turns)).state.creatures[0]!,
  );
  expect(path).toEqual([...taken.map(({ x, y }) => ({ x, y })), { x: 1, y: 1 }]);
  expect(sceneOf(playOn(floor, ' cc').state).paths).toEqual([]);
});

test('a slug stays put until it sees a player, then moves every other turn', () => {
  expect(playOn(hall('#@#..s#'), '    ').drawing[1]).toBe('#@#..s#');
  expect(playOn(hall('#@...s#'), '    ').drawing[1]).toBe('#@.s..#');
});

test('a moth wanders at random, but the same way each time', () => {
  const trail = () =>
    Array.from(
      { length: 30 },
      (_, turns) => playOn(hall('#@#...m...#'), ' '.repeat(turns)).drawing[1],
    );
  expect(new Set(trail()).size).toBeGreaterThan(2);
  expect(trail()).toEqual(trail());
});

test('a puffball shows its aim, then spits at whoever is still in the line', () => {
  const floor = room('#@..p#');
  expect(sceneOf(playOn(floor, ' ').state).cells.filter((cell) => cell.isThreatened)).toHaveLength(
    3,
  );
  expect(playOn(floor, '  ').state.party.health).toBe(20);
  expect(playOn(floor, ' w')).toMatchObject({
    state: { party: { health: 24 } },
    drawing: room('#...p#').with(1, '#@...#'),
  });
});

test('a beetle that is dodged ends up beside the player, dazed for two blows', () => {
  const { drawing, types } = playOn(room('#@..b#'), ' wss');
  expect(drawing).toEqual(['######', '#@...#', '#b...#', '######']);
  expect(types.slice(-4)).toEqual(['moved', 'missed', 'hit', 'hit']);
});

test('a magpie steals and flees, and gives it all back when caught', () => {
  const floor = hall('#@v..#');
  expect(playOn(floor, ' '.repeat(9), { coins: 20 })).toMatchObject({
    drawing: hall('#@..v#'),
    state: { party: { coins: 5, health: 24 } },
  });
  expect(playOn(floor, ' dddddd', { coins: 20 }).state.party.coins).toBe(24);
});

test('a shade waits at the edge of lamplight, and comes on when the lamp is put out', () => {
  const floor = hall('#¤@.......g#');
  expect(playOn(floor, ' '.repeat(9)).drawing[1]).toBe('#¤@....g...#');
  expect(playOn(floor, `${' '.repeat(9)}f   `).drawing[1]).toBe('#o@g.......#');
});

test('a shade caught in lamplight cannot strike', () => {
  expect(playOn(hall('#o@g#'), 'f   ').state.party.health).toBe(24);
});

test('the Warden slams the cells around it, and a step back is enough', () => {
  expect(playOn(room('#.@W#'), '  ').state.party.health).toBe(13);
  expect(playOn(room('#.@W#'), ' a').state.party.health).toBe(24);
});

test('a creature moves only when the player nearest to it does', () => {
  expect(playOn(hall('#@....&..r#'), 'dadada').drawing[1]).toBe('#@....&..r#');
  expect(playOn(hall('#@....&..r#'), 'jj').drawing[1]).toBe('#@..&..r..#');
});
