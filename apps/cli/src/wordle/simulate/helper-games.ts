import {
  createWordleReferee,
  type Guesser,
  type WordleGame,
} from '@sprout-arcade/grader/tournament';
import type { GameLanguage } from '@sprout-arcade/play/wordle';
import { createAdviser, loadLexicon } from '@sprout-arcade/wordle-core/advice';
import { foldLetters, type LetterRules } from '@sprout-arcade/wordle-core';

/** Some games for the helper. The answers are for its referee: it is told only the feedback. */
export interface HelperGames {
  readonly answers: readonly string[];
  readonly rules?: LetterRules;
  readonly language: GameLanguage;
  readonly hard: boolean;
}

/** Plays them, on whichever thread calls. */
export async function playHelper(task: HelperGames): Promise<WordleGame[]> {
  const { answers, rules, language, hard } = task;
  const { length } = foldLetters(answers[0] ?? '', rules);
  const { suggest } = createAdviser(await loadLexicon(language, length));

  // The same clues get the same advice, and most games share their first ones.
  const advice = new Map<string, string | undefined>();
  const guesser: Guesser = (history) => {
    const key = history.map(({ results }) => results.join('')).join();
    if (!advice.has(key)) advice.set(key, suggest(history, { hard }));
    return advice.get(key);
  };

  const lists = { answers, guesses: [], rules };
  const play = createWordleReferee({ lists, hard, allowsAnyWord: true });
  const games: WordleGame[] = [];
  for (const answer of answers) games.push(await play(guesser, answer));
  return games;
}
