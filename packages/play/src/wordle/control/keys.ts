import type { KeyTable } from '../../keys.js';
import { coachTask, isPlaying } from './game.js';
import { ENGLISH_LETTERS } from './letters.js';
import type { WordleState } from './state.js';

type Intent = 'letter' | 'submit' | 'erase' | 'again' | 'coach';
type Label = `key.${Exclude<Intent, 'coach'> | 'practise' | 'retry' | 'today' | 'hint' | 'review'}`;
type WordleKeys = KeyTable<Intent, Label>;

/** It cannot be mistaken for a letter of any alphabet. */
const COACH_KEY = '!';

const TYPING_KEYS: WordleKeys = [
  { keys: ENGLISH_LETTERS, intent: 'letter', label: 'key.letter', caption: 'A–Z' },
  { keys: ['Enter'], intent: 'submit', label: 'key.submit' },
  { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
];

function coachKeys(task: 'hint' | 'review' | null): WordleKeys {
  return task ? [{ keys: [COACH_KEY], intent: 'coach', label: `key.${task}` }] : [];
}

/** The keys that work during a game, for help. */
export const PLAYING_KEYS: WordleKeys = [...TYPING_KEYS, ...coachKeys('hint')];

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
  return [...(isPlaying(game) ? TYPING_KEYS : again), ...coachKeys(coachTask(game))];
}
