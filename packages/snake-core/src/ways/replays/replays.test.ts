import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createAutopilot, parseReplay, simulate, stringifyReplay } from '../../index.js';
import { playedMatch, setupOf } from '../../testing/rounds.js';
import {
  GARDENS,
  gardenSetup,
  LINK_LIMIT,
  readLink,
  readReplay,
  takeOver,
  writeLink,
  writeReplay,
  type GameRecord,
  type RecordReading,
} from '../index.js';

const standard = playedMatch(setupOf('standard'), 60, 0).record();
const duel = playedMatch(setupOf('duel', { rival: 'easy' }), 40, 0).record();
const garden: GameRecord = { setup: gardenSetup(GARDENS[0]!.id), moves: [GARDENS[0]!.solution] };
const RECORDS = Object.entries({
  standard,
  duel,
  garden,
  orchard: playedMatch(setupOf('orchard', { edges: 'wrap' }), 90).record(),
  peaceful: playedMatch(setupOf('peaceful'), 90, 0.5).record(),
  'the largest seed': playedMatch(setupOf('standard', { seed: 2n ** 64n - 1n }), 30).record(),
  practice: takeOver(standard, 20).record(),
  'no moves': playedMatch(setupOf('duel', { seed: 0 }), 0).record(),
});

const changed = (record: GameRecord, fields: object) =>
  JSON.stringify({ ...(JSON.parse(writeReplay(record)) as object), ...fields });

function opened(reading: RecordReading) {
  if (!reading.ok) throw new Error(JSON.stringify(reading.problem));
  return reading;
}

/** Seven apples placed by hand in a row, for 21 points in seven moves. */
const PLANTED = { moves: 'L7', apples: [6, 5, 4, 3, 2, 1, 0, 15].map((x) => [x, 7]) };

it.each(RECORDS)('a file and a link both hold %s, verified', (_, record) => {
  for (const reading of [readReplay(writeReplay(record)), readLink(writeLink(record)!)]) {
    const { verdict, playback } = opened(reading);
    expect([verdict, playback.setup, playback.moves]).toEqual([
      'verified',
      record.setup,
      record.moves,
    ]);
  }
});

describe('a file', () => {
  it("of a standard game opens in the first version's reader, which calls any other way newer", () => {
    const old = parseReplay(writeReplay(standard));
    const { score } = opened(readReplay(writeReplay(standard)));
    expect(score).toBeGreaterThan(0);
    expect(old.ok && old.timeline.at(Infinity).scoreboard.score).toBe(score);
    expect(parseReplay(writeReplay(duel))).toEqual({ ok: false, problem: { code: 'newer' } });
  });

  it('with no seed opens unverified, is saved again as it was, and has no link', () => {
    const board = { cols: 4, rows: 4 };
    const { moves, apples, score } = simulate(createAutopilot('cycle', board), { seed: 1, board });
    const reading = opened(
      readReplay(stringifyReplay({ board, moves, apples: [...apples, [0, 0]] })),
    );
    expect(reading).toMatchObject({ verdict: 'no-seed', score });
    expect(reading.playback.at(Infinity).status).toBe('won');
    expect(writeReplay(reading.playback)).toBe(stringifyReplay({ board, moves, apples }));
    expect(writeLink(reading.playback)).toBeNull();
  });

  it("with apples placed by hand is not verified, and scores by its seed's", () => {
    expect(readReplay(changed(standard, { ...PLANTED, seed: undefined }))).toMatchObject({
      verdict: 'no-seed',
      score: 21,
    });
    expect(readReplay(changed(standard, PLANTED))).toMatchObject({
      verdict: 'other-apples',
      score: 0,
    });
  });

  it('is not verified with any other seed, or with any one apple moved or missing', () => {
    const { apples } = JSON.parse(writeReplay(standard)) as { apples: number[][] };
    const forgeries = [
      ...[2, 3, 4, 5].map((seed) => ({ seed })),
      ...apples.map((cell, index) => ({ apples: apples.with(index, [cell[0]! ^ 1, cell[1]!]) })),
      { apples: apples.slice(0, -1) },
      { seed: 2, moves: 'L99' },
    ];
    for (const fields of forgeries)
      expect(opened(readReplay(changed(standard, fields))).verdict).toBe('other-apples');
  });

  const bad = (field: string) => ({ code: 'bad-field', field });
  it.each([
    ['a later version', changed(duel, { version: 3 }), { code: 'newer' }],
    ['a later way', changed(duel, { way: 'maze' }), { code: 'newer' }],
    ['a later garden', changed(garden, { garden: 'moon' }), { code: 'newer' }],
    ['no version', changed(standard, { version: undefined }), bad('version')],
    ['a mistyped way', changed(duel, { way: 'Duel ' }), bad('way')],
    ['no way', changed(duel, { way: undefined }), bad('way')],
    ['a negative seed', changed(standard, { seed: -1 }), bad('seed')],
    ['too large a seed', changed(standard, { seed: String(2n ** 64n) }), bad('seed')],
    ['a duel with no seed', changed(duel, { seed: undefined }), bad('seed')],
    ['a cramped duel', changed(duel, { rows: 5 }), bad('rows')],
    ['uneven moves', changed(duel, { secondMoves: 'L' }), bad('secondMoves')],
    ['a side of 31', changed(duel, { cols: 31 }), { code: 'too-wide', limit: 30 }],
    [
      '500,001 moves',
      changed(standard, { moves: 'L500001' }),
      { code: 'too-long', limit: 500_000 },
    ],
    ['a move after the crash', changed(standard, { moves: 'L9' }), { code: 'broken', move: 9 }],
    [
      'a move that was stopped',
      changed(duel, { way: 'peaceful', rival: undefined, moves: 'L8' }),
      { code: 'broken', move: 8 },
    ],
  ])('is refused for %s', (_, text, problem) => {
    expect(readReplay(text)).toEqual({ ok: false, problem });
  });

  it('is read or refused, and never throws, whatever a field holds', () => {
    const fields =
      'version way garden cols rows edges seed rival practice moves secondMoves apples';
    const field = fc.constantFrom(...fields.split(' '));
    fc.assert(
      fc.property(
        fc.constantFrom(standard, duel, garden),
        field,
        fc.jsonValue(),
        (record, name, value) => {
          expect(readReplay(changed(record, { [name]: value }))).toHaveProperty('ok');
        },
      ),
      { numRuns: 400 },
    );
  });
});

describe('a link', () => {
  const code = writeLink(standard)!;

  it('needs no escaping, and is refused wherever it is cut or one character is changed', () => {
    expect(encodeURIComponent(code)).toBe(code);
    for (let index = 3; index < code.length; index++) {
      const mistyped =
        code.slice(0, index) + (code[index] === 'a' ? 'b' : 'a') + code.slice(index + 1);
      for (const text of [code.slice(0, index), mistyped]) {
        expect(readLink(text)).toEqual({ ok: false, problem: { code: 'cut-short' } });
      }
    }
  });

  it('is refused if it is of a later version, too long, or something else', () => {
    expect(readLink(`2${code.slice(1)}`)).toMatchObject({ problem: { code: 'newer' } });
    expect(readLink('hello')).toMatchObject({ problem: { code: 'not-a-replay' } });
    expect(readLink(code.padEnd(LINK_LIMIT + 1, 'A'))).toMatchObject({
      problem: { code: 'too-large' },
    });
    expect(writeLink({ ...standard, moves: ['LR'.repeat(LINK_LIMIT / 2)] })).toBeNull();
  });
});
