import { foldWord, GUESS_LIMIT, GuessResult, isWin } from '@sprout-arcade/wordle-core';
import { WORD_LENGTHS } from '@sprout-arcade/wordle-core/words';
import { findIntent, type KeyTable } from '../../../keys.js';
import type { GameLanguage } from '../../control/language.js';
import { alphabetIn, ENGLISH_LETTERS } from '../../control/letters.js';
import { USUAL_LENGTH } from '../../control/mode.js';
import { openClues, type HelperClues } from '../storage/helper-clues.js';
import { readWord, type TypedGame } from './outside-game.js';
import type { OutsideQuestion } from './request.js';
import { createCoachSession, type CoachPorts, type CoachSession } from './session.js';
import type { Findings } from './task.js';

/** A game played elsewhere, as the player has copied it in. */
interface HelperInput extends HelperClues {
  readonly language: GameLanguage;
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
  readonly configure: (changes: Partial<Omit<HelperClues, 'rows'>>) => void;
  /** Takes up the clues that another tab has stored. */
  readonly refresh: () => void;
  /** Takes a key, and says whether it is one of `HELPER_KEYS`. */
  readonly press: (key: string) => boolean;
}

type Intent = 'letter' | 'add' | 'erase' | 'colour' | 'row' | 'length' | 'hard' | 'anyWord';

/** The helper's keys. A browser leaves all but the numbers to its own controls. */
export const HELPER_KEYS: KeyTable<Intent, `key.${Intent}`> = [
  { keys: ENGLISH_LETTERS, intent: 'letter', label: 'key.letter', caption: 'A–Z' },
  { keys: ['Enter'], intent: 'add', label: 'key.add' },
  { keys: ['Backspace'], intent: 'erase', label: 'key.erase' },
  { keys: Array.from('12345678'), intent: 'colour', label: 'key.colour', caption: '1–8' },
  { keys: ['ArrowUp', 'ArrowDown'], intent: 'row', label: 'key.row' },
  { keys: ['ArrowLeft', 'ArrowRight'], intent: 'length', label: 'key.length' },
  { keys: [' '], intent: 'hard', label: 'key.hard' },
  { keys: ['*'], intent: 'anyWord', label: 'key.anyWord' },
];

const NEXT_RESULT = {
  [GuessResult.ABSENT]: GuessResult.PRESENT,
  [GuessResult.PRESENT]: GuessResult.CORRECT,
  [GuessResult.CORRECT]: GuessResult.ABSENT,
};

const LONGEST = Math.max(...WORD_LENGTHS);

const NO_CLUES: HelperClues = { length: USUAL_LENGTH, hard: false, anyWord: false, rows: [] };

function questionOf({
  language,
  length,
  hard,
  anyWord,
  rows,
}: HelperInput): OutsideQuestion | null {
  return rows.some(isWin)
    ? null
    : { task: 'outside', language, length, hard, anyWord, history: rows };
}

/** A word need not be in our lists, since the other game has its own. */
function faultOf(word: string | undefined, { rows, length }: HelperInput): HelperInput['fault'] {
  if (rows.length === GUESS_LIMIT) return 'full';
  if (word === undefined) return 'letters';
  return rows.length > 0 && word.length !== length ? 'length' : null;
}

/** The word that the helper suggests, if it has one and a guess is left. */
export function suggestedWord({ help, rows }: HelperState): string | undefined {
  return help && 'guess' in help && rows.length < GUESS_LIMIT ? help.guess : undefined;
}

/** Whether a row is one of those that contradict each other. */
export function isClashing({ help }: HelperState, row: number): boolean {
  return help !== null && 'clash' in help && help.clash.includes(row);
}

/** The helper's game as it would be typed for a review, once its last row has won. */
export function wonGame({ language, rows, hard }: HelperState): TypedGame | undefined {
  const guesses = rows.map(({ guess }) => guess).join(' ');
  return rows.slice(-1).some(isWin) ? { language, guesses, answer: '', hard } : undefined;
}

/** The helper, with the clues that it was last given in this language. */
export function createHelper(ports: CoachPorts, language: GameLanguage): Helper {
  const slot = openClues(ports.host, language);
  function stored(): HelperClues & Pick<HelperInput, 'chosen' | 'fault'> {
    const clues = slot.load() ?? NO_CLUES;
    return { ...clues, chosen: Math.max(clues.rows.length - 1, 0), fault: null };
  }
  const [session, change] = createCoachSession<HelperInput>(
    ports,
    { ...stored(), draft: '', language },
    questionOf,
  );
  const { letters: alphabet, rules } = alphabetIn(language);
  const setDraft = (draft: string): void => change({ draft, fault: null });

  function refresh(): void {
    if (!slot.isOutdated()) return;
    change(stored());
    session.start();
  }

  /** Each action begins here, so that none undoes what another tab has added. */
  function getState(): HelperState {
    refresh();
    return session.getState();
  }

  function revise(changes: Partial<HelperInput>): void {
    const { length, hard, anyWord, rows } = { ...getState(), ...changes };
    // Another tab may have added a first row since a length was offered here.
    const clues = { length: rows[0]?.results.length ?? length, hard, anyWord, rows };
    slot.save(clues);
    change({ fault: null, ...changes, ...clues });
    session.start();
  }

  function add(): void {
    const state = getState();
    const { draft, rows } = state;
    const word = readWord(draft.trim() || (suggestedWord(state) ?? ''), language);
    const fault = faultOf(word, state);
    if (fault !== null || word === undefined) {
      change({ fault });
      return;
    }
    const row = { guess: word, results: Array.from(word, () => GuessResult.ABSENT) };
    revise({ rows: [...rows, row], chosen: rows.length, draft: '' });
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
    const { draft, rows, chosen, length, hard, anyWord } = getState();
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
      anyWord: () => revise({ anyWord: !anyWord }),
    };
    const intent = alphabet.includes(letter) ? 'letter' : findIntent(HELPER_KEYS, key);
    if (intent) actions[intent]();
    return intent !== undefined;
  }

  return { ...session, setDraft, add, remove, clear, turn, configure: revise, refresh, press };
}
