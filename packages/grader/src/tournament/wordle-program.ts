import { foldLetters, writeFeedback } from '@sprout-arcade/wordle-core';
import { startDialogue, type Dialogue } from '../program/dialogue.js';
import type { Program } from '../program/process-group.js';
import {
  createWordleReferee,
  type Guesser,
  type WordleGame,
  type WordleRules,
} from './wordle-referee.js';

/** Waiting out a time limit for each of thousands of answers would take hours. */
const MOST_FAULTS_IN_A_ROW = 3;

const FAULTS: readonly WordleGame['ending'][] = ['not-started', 'exited', 'hung', 'flooded'];

/** Plays some answers with one process. One that fails loses that game, and is started again. */
export async function playWordleProgram(
  program: Program,
  rules: WordleRules,
  answers: readonly string[],
  onGame?: () => void,
): Promise<WordleGame[]> {
  const play = createWordleReferee(rules);
  const { length } = foldLetters(answers[0] ?? '', rules.lists.rules);
  const games: WordleGame[] = [];
  const running: { strategy?: Dialogue } = {};
  let faults = 0;

  const guesser: Guesser = (history) => {
    const last = history.at(-1);
    running.strategy ??= startDialogue(program);
    return running.strategy.ask(last ? writeFeedback(last.results) : `new ${length}`);
  };

  try {
    for (const answer of answers) {
      const previous = games.at(-1);
      if (previous && faults >= MOST_FAULTS_IN_A_ROW) {
        games.push({ ...previous, answer, guesses: [] });
        continue;
      }
      const game = await play(guesser, answer);
      games.push(game);
      onGame?.();
      faults = FAULTS.includes(game.ending) ? faults + 1 : 0;
      if (faults === 0) continue;
      await running.strategy?.end();
      running.strategy = undefined;
    }
  } finally {
    await running.strategy?.end();
  }
  return games;
}
