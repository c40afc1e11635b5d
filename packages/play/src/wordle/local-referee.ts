import { createRandom } from '@sprout-arcade/random';
import { Dictionary, dodgeGuess, fitsClues, type WordLists } from '@sprout-arcade/wordle-core';
import { dailyWord, WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import type { Host } from '../host.js';
import { dayAt } from './calendar.js';
import { readChallenge } from './challenge.js';
import { historyOf, startGame, withGuess, type Game } from './game.js';
import { RULES, USUAL_LENGTH, type Kind, type Mode } from './mode.js';
import { newGameId, type Problem, type Referee } from './referee.js';
import { dailyName } from './save.js';

/** A mode's stored name, its length, and how its games begin. */
interface Plan {
  readonly name: string;
  readonly length: number;
  readonly start: (words: WordLists, last: Game | null) => Game;
}

function drawAnswers(host: Host, kind: Kind, { answers }: WordLists, last: Game | null): string[] {
  const seed = host.newSeed();
  const { boards } = RULES[kind];
  if (boards > 1) return createRandom(seed).shuffle(answers).slice(0, boards);
  return [new Dictionary({ answers, guesses: [], seed, lastWord: last?.answers[0] }).getNewWord()];
}

function planFor(host: Host, mode: Mode): Plan | Problem {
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
    start: (words, last) =>
      startGame(newGameId(host, kind), kind, drawAnswers(host, kind, words, last)),
  };
}

/** An evasive game's answer after a guess. The present one always fits, whatever the lists hold. */
function dodge(game: Game, guess: string, { answers }: WordLists, seed: number): string {
  const history = historyOf(game);
  const candidates = [...new Set([...answers, ...game.answers])].filter((word) =>
    fitsClues(word, history),
  );
  return createRandom(seed).pick(dodgeGuess(guess, candidates));
}

/** The referee of any mode that needs no server. */
export async function openLocalReferee(
  host: Host,
  mode: Mode,
  loadWords: (length: number) => Promise<WordLists>,
): Promise<Referee | Problem> {
  const plan = planFor(host, mode);
  if ('code' in plan) return plan;
  const words = await loadWords(plan.length).catch(() => null);
  if (!words) return { code: 'words' };
  return {
    name: plan.name,
    start: (last) => plan.start(words, last),
    judge(game, guess) {
      const lists = [game.answers, words.answers, words.guesses];
      if (!lists.some((list) => list.includes(guess))) return { code: 'unknown' };
      const answers =
        game.kind === 'evasive' ? [dodge(game, guess, words, host.newSeed())] : game.answers;
      return withGuess({ ...game, answers }, guess);
    },
  };
}
