import type { KeyTable } from '../keys.js';
import { statusOf, type Game } from './game.js';
import { ENGLISH_LETTERS } from './letters.js';
import type { Problem } from './referee.js';

type Intent = 'letter' | 'submit' | 'erase' | 'again' | 'coach';
type Label = `key.${Exclude<Intent, 'coach'> | 'practise' | 'retry' | 'today' | 'hint' | 'review'}`;
type WordleKeys = KeyTable<Intent, Label>;

/** No word has it, in any alphabet. */
const COACH_KEY = '!';

/** The keys that work during a game. */
export const PLAYING_KEYS: WordleKeys = [
  { keys: ENGLISH_LETTERS, intent: 'letter', label: 'key.letter', caption: 'A–Z' },
  { keys: ['Enter'], intent: 'submit', label: 'key.submit' },
  { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
  { keys: [COACH_KEY], intent: 'coach', label: 'key.hint' },
];

interface Stage {
  readonly game: Game | null;
  readonly problem: Problem | null;
  readonly today: number;
}

/** What follows a finished game or a problem. A daily word or a challenge is played only once. */
export function nextStep({
  game,
  problem,
  today,
}: Stage): 'again' | 'practise' | 'retry' | 'today' {
  if (problem) return ['offline', 'busy', 'words'].includes(problem.code) ? 'retry' : 'today';
  if (game?.daily && !game.daily.late && game.daily.day < today) return 'today';
  return game?.kind === 'daily' || game?.kind === 'challenge' ? 'practise' : 'again';
}

/** The keys that work just now. */
export function keysFor(stage: Stage): WordleKeys {
  if (!stage.problem && (!stage.game || statusOf(stage.game) === 'playing')) return PLAYING_KEYS;
  const again: WordleKeys = [{ keys: ['Enter'], intent: 'again', label: `key.${nextStep(stage)}` }];
  if (!stage.game) return again;
  return [...again, { keys: [COACH_KEY], intent: 'coach', label: 'key.review' }];
}
