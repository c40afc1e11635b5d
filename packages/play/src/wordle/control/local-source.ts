import {
  Dictionary,
  drawAnswers,
  foldWord,
  MODES,
  playGuess,
  type GuessSource,
  type WordLists,
} from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import type { Host } from '../../host.js';
import { readChallenge } from '../storage/challenge.js';
import { dailyName } from '../storage/daily-game.js';
import { dayAt } from './day.js';
import { newGameId, type GameSource, type OpenProblem } from './game-source.js';
import { gameStateOf, startGame, type WordleGame } from './game.js';
import { namePrefix, type GameLanguage } from './language.js';
import { USUAL_LENGTH, type ModeChoice } from './mode.js';
import { loadWordOfDay, rulesIn, type LoadWords } from './words.js';

/** A mode's stored name, its length, and how its games begin. */
interface ModeSetup {
  readonly name: string;
  readonly length: number;
  readonly start: (words: WordLists, last: WordleGame | null) => WordleGame;
}

async function setUp(
  host: Host,
  mode: ModeChoice,
  language: GameLanguage,
): Promise<ModeSetup | OpenProblem> {
  const { kind } = mode;
  const begin = (
    id: string,
    answers: readonly string[],
    rules = rulesIn(language),
  ): WordleGame => ({
    ...startGame(id, kind, answers, rules),
    language,
  });
  if (kind === 'daily') {
    const today = dayAt(host.now());
    const { day = today } = mode;
    if (!Number.isInteger(day) || day < 0 || day > today) return { code: 'day' };
    const name = dailyName(day, language);
    const word = await loadWordOfDay(day, language).catch(() => null);
    if (!word) return { code: 'words' };
    const game = { ...begin(name, [word]), daily: { day, late: day < today } };
    return { name, length: game.length, start: () => game };
  }
  if (kind === 'challenge') {
    const challenge = readChallenge(mode.code);
    if (!challenge) return { code: 'link' };
    const { word, code } = challenge;
    const name = `challenge-${code}`;
    // A code has no accents, so the list gives them back.
    const spelt = (words: WordLists): string => new Dictionary(words).spellingOf(word) ?? word;
    return { name, length: word.length, start: (words) => begin(name, [spelt(words)]) };
  }
  const length = kind === 'practice' ? mode.length : USUAL_LENGTH;
  if (!WORD_LENGTHS.includes(length)) return { code: 'length' };
  return {
    name: `${namePrefix(kind, language)}-${length}`,
    length,
    start: ({ answers, rules }, last) => {
      const id = newGameId(host, kind);
      const options = { answers, rules, seed: host.newSeed(), lastWord: last?.answers[0] };
      return begin(id, drawAnswers(MODES[kind], options), rules);
    },
  };
}

/** A list has one spelling for pêche and péché, or none for murió, so typed accents are kept. */
function keepingAccents(dictionary: Dictionary): GuessSource {
  return {
    isWordInDictionary: (word) => dictionary.isWordInDictionary(word),
    spellingOf(word, rules) {
      const listed = dictionary.spellingOf(word, rules);
      return listed === undefined || foldWord(word, rules) === word ? listed : word;
    },
  };
}

/** The games of any mode that needs no server. The core referees them. */
export async function openLocalSource(
  host: Host,
  mode: ModeChoice,
  language: GameLanguage,
  loadWords: LoadWords,
): Promise<GameSource | OpenProblem> {
  const setup = await setUp(host, mode, language);
  if ('code' in setup) return setup;
  const words = await loadWords(setup.length, language).catch(() => null);
  if (!words) return { code: 'words' };
  const dictionary = keepingAccents(new Dictionary(words));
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
