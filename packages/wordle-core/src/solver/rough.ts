// A strategy that needs no table, for when time runs out on a huge list before even the estimate.
import { feedbackOf, feedbackText } from './feedback.js';
import type { Playout, Strategy } from './strategy.js';
import { groupsOf, type AnswerSet, type Vocabulary } from './vocabulary.js';

/** The answer whose letters come nearest to halving the set. Hard mode always allows an answer. */
function roughGuess({ groups }: Vocabulary, answers: AnswerSet): number {
  const counts = new Map<number, number>();
  for (const answer of answers) {
    for (const { letter } of groups[answer] ?? [])
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  let best = { answer: 0, score: -1 };
  for (const answer of answers) {
    const score = (groups[answer] ?? []).reduce((sum, { letter }) => {
      const count = counts.get(letter) ?? 0;
      return sum + count * (answers.length - count);
    }, 0);
    if (score > best.score) best = { answer, score };
  }
  return best.answer;
}

/** Makes a guess, and then guesses only answers until every one is found. */
export function playRoughly(
  vocabulary: Vocabulary,
  answers: AnswerSet,
  left: number,
  guess = roughGuess(vocabulary, answers),
): Playout {
  const { words, groups, wordLength } = vocabulary;
  const word = words[guess] ?? '';
  const guessed = groups[guess] ?? groupsOf(word, vocabulary);
  const classes = new Map<number, number[]>();
  for (const answer of answers) {
    if (answer === guess) continue;
    const feedback = feedbackOf(guessed, groups[answer] ?? []);
    const members = classes.get(feedback);
    if (members) members.push(answer);
    else classes.set(feedback, [answer]);
  }

  const next: Record<string, Strategy> = {};
  let total = answers.length;
  let wins = Number(left > 0 && answers.includes(guess));
  for (const [feedback, members] of classes) {
    const rest = playRoughly(vocabulary, members, left - 1);
    next[feedbackText(feedback, wordLength)] = rest.strategy;
    total += rest.total;
    wins += rest.wins;
  }
  return { strategy: { guess: word, ...(classes.size > 0 && { next }) }, total, wins };
}
