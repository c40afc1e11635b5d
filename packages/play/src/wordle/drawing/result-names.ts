import { GuessResult } from '@sprout-arcade/wordle-core';

/** What each result is called in message keys and styles. */
export const RESULT_NAMES = {
  [GuessResult.CORRECT]: 'correct',
  [GuessResult.PRESENT]: 'present',
  [GuessResult.ABSENT]: 'absent',
} as const;
