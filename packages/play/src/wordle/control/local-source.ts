import {
  Dictionary,
  drawAnswers,
  MODES,
  playGuess,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { dailyWord, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import type { Host } from '../../host.js';
import { readChallenge } from '../storage/challenge.js';
import { dailyName } from '../storage/daily-game.js';
import { dayAt } from './day.js';
import { newGameId, type GameSource, type OpenProblem } from './game-source.js';
import { gameStateOf, startGame, type WordleGame } from './game.js';
import { USUAL_LENGTH, type ModeChoice } from './mode.js';

/** A mode's stored name, its length, and how its games begin. */
interface ModeSetup {
  readonly name: string;
  readonly length: number;
  readonly start: (words: WordLists, last: WordleGame | null) => WordleGame;
}

function setUp(host: Host, mode: ModeChoice): ModeSetup | OpenProblem {
  const { kind } = mode;
  if (kind === 'daily') {
    const today = dayAt(host.now());
    const { day = today } = mode;
    if (!Number.isInteger(day) || day < 0 || day > today) return { code: 'day' };
    const name = dailyName(day);
    const game = { ...startGame(name, kind, [dailyWord(day)]), daily: { day, late: day < today } };
    return { name, length: game.length, start: () => game };
  }
  if (kind === 'challenge') {
    const word = readChallenge(mode.code);
    if (word === null) return { code: 'link' };
    const name = `challenge-${mode.code.toLowerCase()}`;
    return { name, length: word.length, start: () => startGame(name, kind, [word]) };
  }
  const length = kind === 'practice' ? mode.length : USUAL_LENGTH;
  if (!WORD_LENGTHS.includes(length)) return { code: 'length' };
  return {
    name: `${kind}-${length}`,
    length,
    start: ({ answers, rules }, last) => {
      const id = newGameId(host, kind);
      const options = { answers, rules, seed: host.newSeed(), lastWord: last?.answers[0] };
      return startGame(id, kind, drawAnswers(MODES[kind], options), rules);
    },
  };
}

/** The games of any mode that needs no server. The core referees them. */
export async function openLocalSource(
  host: Host,
  mode: ModeChoice,
  loadWords: (length: number) => Promise<WordLists>,
): Promise<GameSource | OpenProblem> {
  const setup = setUp(host, mode);
  if ('code' in setup) return setup;
  const words = await loadWords(setup.length).catch(() => null);
  if (!words) return { code: 'words' };
  const dictionary = new Dictionary(words);
  return {
    name: setup.name,
    start: (last) => setup.start(words, last),
    play(game, guess) {
      const options = { dictionary, candidates: words.answers, seed: host.newSeed() };
      const next = playGuess(gameStateOf(game), guess, options);
      if (!next) return { code: 'unknown' };
      return { ...game, answers: next.answers, guesses: next.guesses, draft: [] };
    },
  };
}
