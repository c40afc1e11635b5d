import type { Activity, WordList } from '@sprout-arcade/lessons';
import { distinctLettersOf } from '@sprout-arcade/wordle-core';
import type { StoredList } from '../storage/formats.js';
import { writeWords } from './list-text.js';

/** A list before anything is typed in it. */
export const BLANK_LIST: StoredList = {
  title: '',
  text: '',
  options: {},
  isReadAloud: false,
  ignoresAccents: false,
  changedAt: 0,
};

/** What a list's settings add to Spell it. `fallback` is its language if none was chosen. */
export function spellingOf(list: StoredList, fallback: string): Pick<Activity, 'voice' | 'rules'> {
  const language = list.language ?? fallback;
  return {
    ...(list.isReadAloud && { voice: language }),
    ...(list.ignoresAccents && {
      rules: { ignoreAccents: true, distinct: distinctLettersOf(language.replace(/[-_].*/, '')) },
    }),
  };
}

/** A list to keep, which is read aloud and judged as an activity was. */
export function listFrom({ title, words }: WordList, { voice, rules }: Activity): StoredList {
  return {
    ...BLANK_LIST,
    ...writeWords(words),
    title,
    language: voice,
    isReadAloud: voice !== undefined,
    ignoresAccents: rules?.ignoreAccents ?? false,
  };
}
