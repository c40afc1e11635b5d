import { capitals } from '@sprout-arcade/wordle-core';
import type { KeyTable } from '../../keys.js';
import { coachTask, isPlaying } from './game.js';
import { alphabetOf, ENGLISH_LETTERS } from './letters.js';
import type { WordleState } from './state.js';

type Intent = 'letter' | 'submit' | 'erase' | 'again' | 'coach';
type Label = `key.${Exclude<Intent, 'coach'> | 'practise' | 'retry' | 'today' | 'hint' | 'review'}`;
type WordleKeys = KeyTable<Intent, Label>;

/** It cannot be mistaken for a letter of any alphabet. */
const COACH_KEY = '!';

/** A game in another script is captioned with the first and last of its own letters. */
function typingKeys(letters: readonly string[]): WordleKeys {
  const [first = 'a'] = letters;
  const isLatin = /\p{Script=Latin}/u.test(first);
  const caption = isLatin ? 'A–Z' : capitals(`${first}–${letters.at(-1) ?? ''}`);
  return [
    { keys: ENGLISH_LETTERS, intent: 'letter', label: 'key.letter', caption },
    { keys: ['Enter'], intent: 'submit', label: 'key.submit' },
    { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
  ];
}

function coachKeys(task: 'hint' | 'review' | null): WordleKeys {
  return task ? [{ keys: [COACH_KEY], intent: 'coach', label: `key.${task}` }] : [];
}

/** The keys that work during a game, for help. */
export const PLAYING_KEYS: WordleKeys = [...typingKeys(ENGLISH_LETTERS), ...coachKeys('hint')];

/** What follows a finished game or a problem. A daily word or a challenge is played only once. */
export function nextStep({
  game,
  problem,
  today,
}: WordleState): 'again' | 'practise' | 'retry' | 'today' {
  if (problem) return ['offline', 'busy', 'words'].includes(problem.code) ? 'retry' : 'today';
  if (game?.daily && !game.daily.late && game.daily.day < today) return 'today';
  return game?.kind === 'daily' || game?.kind === 'challenge' ? 'practise' : 'again';
}

/** The keys that work just now. */
export function keysFor(state: WordleState): WordleKeys {
  const { game, problem } = state;
  if (!game && !problem) return PLAYING_KEYS;
  const again: WordleKeys = [{ keys: ['Enter'], intent: 'again', label: `key.${nextStep(state)}` }];
  const keys = game && isPlaying(game) ? typingKeys(alphabetOf(game).letters) : again;
  return [...keys, ...coachKeys(coachTask(game))];
}
