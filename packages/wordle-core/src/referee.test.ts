import { describe, expect, it } from 'vitest';
import { Dictionary } from './dictionary.js';
import { MODES, type ModeRules } from './modes.js';
import { drawAnswers, outcomeOf, playGuess, scoreBoards, type GameState } from './referee.js';
import { writeFeedback } from './score.js';

const WORDS = ['abide', 'those', 'mango', 'lemon'];
const dictionary = new Dictionary({ answers: WORDS, guesses: ['speed', 'batch', 'catch', 'leaf'] });

function play(mode: ModeRules, answers: string[], guesses: string[], candidates?: string[]) {
  return guesses.reduce<GameState>(
    (game, guess) => playGuess(game, guess, { dictionary, candidates })!,
    { mode, answers, guesses: [] },
  );
}

const outcome = (game: GameState) => outcomeOf(game.mode, scoreBoards(game));
const misses = (count: number) => Array<string>(count).fill('speed');
const drawn = (game: GameState) =>
  scoreBoards(game).map((history) =>
    history.map(({ results }) => writeFeedback(results)).join(' '),
  );

it('keeps the rules that stored games depend on', () => {
  expect(MODES).toMatchObject({
    daily: { boards: 1, guessLimit: 6 },
    practice: { boards: 1, guessLimit: 6 },
    double: { boards: 2, guessLimit: 7 },
    quad: { boards: 4, guessLimit: 9 },
    evasive: { boards: 1, guessLimit: 8, isEvasive: true },
    challenge: { boards: 1, guessLimit: 6, isWordSupplied: true },
    class: { boards: 1, guessLimit: 6, isWordSupplied: true },
  });
});

describe.each(Object.entries({ ...MODES, own: { boards: 3, guessLimit: 4 } }))('%s', (_, mode) => {
  const pool = Array.from('abcdefgh', (letter) => `${letter}ight`);
  const answers = drawAnswers(mode, { answers: pool, seed: 1 });
  const spare = mode.guessLimit - mode.boards;

  it('is won by finding every word, even with the last guess', () => {
    const guesses = [...misses(spare), ...answers];
    expect(outcome(play(mode, answers, guesses.slice(0, -1)))).toBe('playing');
    expect(outcome(play(mode, answers, guesses))).toBe('won');
  });

  it('is lost with one word still to find, and takes no more guesses', () => {
    const game = play(mode, answers, [...misses(spare + 1), ...answers.slice(1)]);
    expect(outcome(game)).toBe('lost');
    expect(() => playGuess(game, 'speed', { dictionary })).toThrow('the game is already lost');
  });
});

describe('a guess', () => {
  it('goes on every board until that board’s word is found, in either case', () => {
    const game = play(MODES.double, ['mango', 'lemon'], ['MANGO', 'speed']);
    expect(drawn(game)).toEqual(['GGGGG', 'YBYBY BBYBB']);
  });

  it.each(['zzzzz', 'leaf', ''])('is refused if it is "%s"', (guess) => {
    expect(playGuess(play(MODES.daily, ['mango'], []), guess, { dictionary })).toBeNull();
  });

  it('is dodged by an evasive word until no other of its length is left', () => {
    const candidates = ['batch', 'catch', 'match', 'leaf'];
    const game = play(MODES.evasive, ['batch'], ['batch', 'catch', 'match'], candidates);
    expect([drawn(game), outcome(game)]).toEqual([['BGGGG BGGGG GGGGG'], 'won']);
  });

  it('counts towards the limit even if the caller does not hold it', () => {
    expect([5, 6].map((spent) => outcomeOf(MODES.class, [[]], spent))).toEqual(['playing', 'lost']);
  });
});

describe('drawn answers', () => {
  it('differ and have one length, though the list has repeats and other lengths', () => {
    const answers = ['leaf', 'mango', 'MANGO', 'lemon', 'sprout'];
    for (let seed = 0; seed < 10; seed++) {
      expect(drawAnswers(MODES.double, { answers, seed }).sort()).toEqual(['MANGO', 'lemon']);
    }
  });

  it('do not repeat the last word on one board', () => {
    const options = { answers: ['apple', 'apply'], lastWord: 'apple' };
    const words = [0, 1, 2, 3].flatMap((seed) => drawAnswers(MODES.practice, { ...options, seed }));
    expect(words).toEqual(['apply', 'apply', 'apply', 'apply']);
  });
});

it.each([
  [() => drawAnswers(MODES.quad, { answers: WORDS.slice(1) }), 'at least 4 different words'],
  [() => drawAnswers({ boards: 0, guessLimit: 6 }, { answers: WORDS }), 'from 1 up, not 0'],
  [() => play(MODES.double, ['mango'], ['speed']), 'needs 2 answers, one a board, not 1'],
  [() => play({ ...MODES.quad, isEvasive: true }, WORDS, ['speed']), 'one answer, not 4'],
])('bad input %# is refused with its cause', (act, message) => {
  expect(act).toThrow(RangeError);
  expect(act).toThrow(message);
});
