import {
  foldLetters,
  foldWord,
  GUESS_LIMIT,
  GuessResult,
  isWin,
  type ScoredGuess,
} from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { findIntent, type KeyTable } from '../../../keys.js';
import type { GameLanguage } from '../../control/language.js';
import { alphabetIn, ENGLISH_LETTERS } from '../../control/letters.js';
import { USUAL_LENGTH } from '../../control/mode.js';
import type { Question } from './request.js';
import { createCoachSession, type CoachPorts, type CoachSession } from './session.js';
import type { Findings } from './task.js';

/** A game played elsewhere, as the player has copied it in. */
interface HelperInput {
  readonly language: GameLanguage;
  /** The words' length. The player may choose it until the first word fixes it. */
  readonly length: number;
  readonly hard: boolean;
  readonly rows: readonly ScoredGuess[];
  /** The row that the number keys colour. */
  readonly chosen: number;
  readonly draft: string;
  /** Why the draft was not added. */
  readonly fault: 'letters' | 'length' | 'full' | null;
}

/** All that a view of the helper draws. */
export type HelperState = HelperInput & Findings;

/** Finds the best next word for a game played elsewhere. It asks again after every change. */
export interface Helper extends CoachSession<HelperInput> {
  readonly setDraft: (draft: string) => void;
  /** Adds the draft, or else the suggested word, as a row of absent letters. */
  readonly add: () => void;
  readonly remove: (row: number) => void;
  /** Removes every row, for the next game. */
  readonly clear: () => void;
  /** Turns a letter from absent to present to correct, and round again. */
  readonly turn: (row: number, place: number) => void;
  readonly configure: (changes: Partial<Pick<HelperInput, 'length' | 'hard'>>) => void;
  /** Takes a key, and says whether it is one of `HELPER_KEYS`. */
  readonly press: (key: string) => boolean;
}

type Intent = 'letter' | 'add' | 'erase' | 'colour' | 'row' | 'length' | 'hard';

/** The helper's keys. A browser leaves all but the numbers to its own controls. */
export const HELPER_KEYS: KeyTable<Intent, `key.${Intent}`> = [
  { keys: ENGLISH_LETTERS, intent: 'letter', label: 'key.letter', caption: 'A–Z' },
  { keys: ['Enter'], intent: 'add', label: 'key.add' },
  { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
  { keys: Array.from('12345678'), intent: 'colour', label: 'key.colour', caption: '1–8' },
  { keys: ['ArrowUp', 'ArrowDown'], intent: 'row', label: 'key.row' },
  { keys: ['ArrowLeft', 'ArrowRight'], intent: 'length', label: 'key.length' },
  { keys: [' '], intent: 'hard', label: 'key.hard' },
];

const NEXT_RESULT = {
  [GuessResult.ABSENT]: GuessResult.PRESENT,
  [GuessResult.PRESENT]: GuessResult.CORRECT,
  [GuessResult.CORRECT]: GuessResult.ABSENT,
};

const LONGEST = Math.max(...WORD_LENGTHS);

function questionOf({ language, length, hard, rows }: HelperInput): Question | null {
  if (rows.some(isWin)) return null;
  const rules = { language, length, hard, limit: GUESS_LIMIT, isClassic: true };
  return { task: 'advise', boards: [rows], answers: [], ...rules };
}

/** A word need not be in our lists, since the other game has its own. */
function faultOf(
  letters: readonly string[],
  { rows, length, language }: HelperInput,
): HelperInput['fault'] {
  if (rows.length === GUESS_LIMIT) return 'full';
  if (rows.length > 0 && letters.length !== length) return 'length';
  const areLetters = letters.every((letter) => alphabetIn(language).letters.includes(letter));
  return areLetters && WORD_LENGTHS.includes(letters.length) ? null : 'letters';
}

/** The word that the helper suggests, if it has one. */
export function suggestedWord({ advice }: HelperState): string | undefined {
  return advice && 'best' in advice ? advice.best.guess : undefined;
}

/** Whether a row is one of those that contradict each other. */
export function isClashing({ advice }: HelperState, row: number): boolean {
  return advice !== null && 'clash' in advice && advice.clash.includes(row);
}

/** The helper, with no guesses yet. */
export function createHelper(ports: CoachPorts, language: GameLanguage): Helper {
  const blank = { length: USUAL_LENGTH, hard: false, rows: [], chosen: 0, draft: '', fault: null };
  const [session, change] = createCoachSession<HelperInput>(
    ports,
    { ...blank, language },
    questionOf,
  );
  const { letters: alphabet, rules } = alphabetIn(language);
  const { getState } = session;
  const setDraft = (draft: string): void => change({ draft, fault: null });

  function revise(changes: Partial<HelperInput>): void {
    change({ fault: null, ...changes });
    session.start();
  }

  function add(): void {
    const state = getState();
    const { draft, rows } = state;
    const letters = foldLetters(draft.trim() || (suggestedWord(state) ?? ''), rules);
    const fault = faultOf(letters, state);
    const row = { guess: letters.join(''), results: letters.map(() => GuessResult.ABSENT) };
    if (fault) change({ fault });
    else revise({ rows: [...rows, row], chosen: rows.length, length: letters.length, draft: '' });
  }

  function remove(row: number): void {
    const rows = getState().rows.filter((_, at) => at !== row);
    revise({ rows, chosen: Math.max(rows.length - 1, 0) });
  }

  const clear = (): void => revise({ rows: [], chosen: 0, draft: '' });

  function turn(row: number, place: number): void {
    const { rows } = getState();
    const clue = rows[row];
    if (!clue || place >= clue.results.length) return;
    const results = clue.results.map((result, at) => (at === place ? NEXT_RESULT[result] : result));
    revise({ rows: rows.map((old) => (old === clue ? { ...clue, results } : old)), chosen: row });
  }

  function press(key: string): boolean {
    const { draft, rows, chosen, length, hard } = getState();
    const step = key === 'ArrowUp' || key === 'ArrowLeft' ? -1 : 1;
    const letter = foldWord(key, rules);
    const actions: Record<Intent, () => void> = {
      letter: () => setDraft((draft + letter).slice(0, rows[0] ? length : LONGEST)),
      add,
      erase: () => (draft ? setDraft(draft.slice(0, -1)) : remove(chosen)),
      colour: () => turn(chosen, Number(key) - 1),
      row: () => change({ chosen: rows[chosen + step] ? chosen + step : chosen }),
      length() {
        if (!rows[0] && WORD_LENGTHS.includes(length + step)) revise({ length: length + step });
      },
      hard: () => revise({ hard: !hard }),
    };
    const intent = alphabet.includes(letter) ? 'letter' : findIntent(HELPER_KEYS, key);
    if (intent) actions[intent]();
    return intent !== undefined;
  }

  return { ...session, setDraft, add, remove, clear, turn, configure: revise, press };
}
