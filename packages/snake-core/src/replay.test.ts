import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  createAutopilot,
  createGame,
  createTimeline,
  parseReplay,
  seededApples,
  simulate,
  startRecording,
  step,
  stringifyReplay,
  type Direction,
} from './index.js';
import { draw } from './testing/drawing.js';

const FILE =
  '{"format":"sprouthon-replay","version":1,"cols":6,"rows":3,"edges":"walls","moves":"LUR3","apples":[[1,1],[3,0],[0,2]]}\n';

const changed = (fields: object) => JSON.stringify({ ...(JSON.parse(FILE) as object), ...fields });

function timelineOf(text: string) {
  const reading = parseReplay(text);
  if (!reading.ok) throw new Error(JSON.stringify(reading.problem));
  return reading.timeline;
}

describe('a replay file', () => {
  it('of version 1 is read, unfinished as its game is, and written back the same', () => {
    const { at, meals, replay } = timelineOf(FILE);
    expect(draw(at(Infinity))).toEqual(['..cba.', '......', '@.....']);
    expect(meals).toEqual([1, 4]);
    expect(stringifyReplay(replay)).toBe(FILE);
  });

  it('may hold no moves, or wrap round the edges', () => {
    expect(timelineOf(changed({ moves: '' })).at(5).steps).toBe(0);
    const { at } = timelineOf(changed({ edges: 'wrap', moves: 'L3' }));
    expect(draw(at(3))).toEqual(['...@..', 'b....a', '......']);
  });

  it.each([
    ['nothing', '', { code: 'not-a-replay' }],
    ['null', 'null', { code: 'not-a-replay' }],
    ['half a file', FILE.slice(0, 60), { code: 'not-a-replay' }],
    ['a later version', changed({ version: 2 }), { code: 'newer' }],
    ['no version', changed({ version: undefined }), { code: 'bad-field', field: 'version' }],
    ['a side of 1', changed({ rows: 1 }), { code: 'bad-field', field: 'rows' }],
    ['a side as text', changed({ cols: '6' }), { code: 'bad-field', field: 'cols' }],
    ['other edges', changed({ edges: 'open' }), { code: 'bad-field', field: 'edges' }],
    ['another letter', changed({ moves: 'LX' }), { code: 'bad-field', field: 'moves' }],
    ['a count of nothing', changed({ moves: '3L' }), { code: 'bad-field', field: 'moves' }],
    ['a count of 0', changed({ moves: 'L0' }), { code: 'bad-field', field: 'moves' }],
    ['half an apple', changed({ apples: [[1]] }), { code: 'bad-field', field: 'apples' }],
    ['a side of 31', changed({ cols: 31 }), { code: 'too-wide', limit: 30 }],
    ['500,001 moves', changed({ moves: 'L500000U' }), { code: 'too-long', limit: 500_000 }],
    [
      'an endless run',
      changed({ moves: `L${'9'.repeat(400)}` }),
      { code: 'too-long', limit: 500_000 },
    ],
    ['a huge file', FILE.padEnd(1_000_001), { code: 'too-large', limit: 1_000_000 }],
    ['an apple off the board', changed({ apples: [[6, 0]] }), { code: 'broken', move: 0 }],
    ['too few apples', changed({ apples: [[1, 1]] }), { code: 'broken', move: 1 }],
    ['a move after the crash', changed({ moves: 'U3' }), { code: 'broken', move: 3 }],
  ])('is refused for %s', (_, text, problem) => {
    expect(parseReplay(text)).toEqual({ ok: false, problem });
  });

  it('is read or refused, and never throws, whatever a field holds', () => {
    const field = fc.constantFrom('version', 'cols', 'rows', 'edges', 'moves', 'apples');
    fc.assert(
      fc.property(field, fc.jsonValue(), (name, value) => {
        expect(parseReplay(changed({ [name]: value }))).toHaveProperty('ok');
      }),
    );
  });
});

describe('a recording', () => {
  it('replays to the same end, and holds no move made after it', () => {
    const { move, game, meals, replay } = startRecording({ cols: 6, rows: 3 }, 1);
    for (const direction of [0, 0, 0, 1] as const) move(direction);
    const timeline = createTimeline(replay());
    expect(replay().moves).toBe('LLL');
    expect([timeline.at(Infinity), timeline.meals]).toEqual([game(), meals()]);
  });
});

describe('a timeline', () => {
  it('gives the game as it was at any move, in any order', () => {
    const board = { cols: 8, rows: 8 };
    const { moves, apples } = simulate(createAutopilot('cycle', board), { seed: 4, board });
    const placeApple = seededApples(4);
    const games = [createGame(board, placeApple)];
    for (const letter of moves) {
      games.push(step(games.at(-1)!, 'LURD'.indexOf(letter) as Direction, placeApple));
    }

    const { at } = timelineOf(stringifyReplay({ board, moves, apples }));
    expect(moves.length).toBeGreaterThan(800);
    expect([at(-1), at(Infinity)]).toEqual([games[0], games.at(-1)]);
    fc.assert(
      fc.property(fc.nat(moves.length), (move) => {
        expect(at(move)).toEqual(games[move]);
      }),
    );
  });

  it('names the move at which a replay breaks the rules', () => {
    const replay = { board: { cols: 4, rows: 4 }, moves: 'L', apples: [[0, 1] as const] };
    expect(() => createTimeline(replay)).toThrow('at move 1: apple 2 is missing');
  });
});
