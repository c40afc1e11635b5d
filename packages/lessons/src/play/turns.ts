import { createRandom } from '@sprout-arcade/random';
import type { LetterRules } from '@sprout-arcade/wordle-core';
import { entryAt, type Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import { keyOf } from '../text.js';
import type { Match, Step } from './steps.js';

/** One word's turn, from when it comes up until it is found or shown. */
export interface Turn {
  /** The word's place in the list. */
  readonly word: number;
  /** Whether it was missed before, and has come round again. */
  readonly isAgain: boolean;
  /** Whether it has neither clue nor voice, and so plays as Sproutle. */
  readonly isGuessed: boolean;
  readonly spellings: readonly string[];
  readonly matches: readonly Match[];
  readonly ending: 'found' | 'shown' | null;
}

/** How many attempts a turn has had. */
export const triesOf = (turn: Turn): number => turn.spellings.length + turn.matches.length;

/** How a turn's letters are compared. In Sproutle the marks stand ready, so they are not typed. */
export function rulesOf({ rules }: Activity, turn: Pick<Turn, 'isGuessed'>): LetterRules {
  return { ...rules, skipMarks: turn.isGuessed };
}

/** Whether a word was wrong at the first attempt. Nobody could know a guessed word so soon. */
export function isMissed(turn: Turn): boolean {
  if (turn.ending === 'shown') return true;
  return !turn.isGuessed && triesOf(turn) > (turn.ending === 'found' ? 1 : 0);
}

function openTurn(activity: Activity, word: number, isAgain: boolean): Turn {
  const isGuessed = !activity.voice && entryAt(activity, word).clue === '';
  return { word, isAgain, isGuessed, spellings: [], matches: [], ending: null };
}

function withEnding(activity: Activity, turn: Turn, isRight: boolean): Turn {
  if (isRight) return { ...turn, ending: 'found' };
  return triesOf(turn) < LESSON_LIMITS.tries[activity.kind] ? turn : { ...turn, ending: 'shown' };
}

function afterStep(activity: Activity, turn: Turn, step: Step): Turn {
  switch (step.type) {
    case 'show':
      return { ...turn, ending: 'shown' };
    case 'unheard':
      return { ...turn, isGuessed: true };
    case 'match': {
      const isRight = step.match.every((side) => side === turn.word);
      return withEnding(activity, { ...turn, matches: [...turn.matches, step.match] }, isRight);
    }
    case 'spell': {
      const rules = rulesOf(activity, turn);
      const isRight = keyOf(step.text, rules) === keyOf(entryAt(activity, turn.word).word, rules);
      return withEnding(activity, { ...turn, spellings: [...turn.spellings, step.text] }, isRight);
    }
  }
}

/** The turns that some steps make, in order. Only the last can be unfinished. */
export function turnsOf(activity: Activity, steps: readonly Step[]): Turn[] {
  const turns: Turn[] = [];
  const seen = new Set<number>();
  for (const step of steps) {
    const open = turns.at(-1)?.ending === null ? turns.pop() : undefined;
    const turn = open ?? openTurn(activity, step.word, seen.has(step.word));
    seen.add(step.word);
    turns.push(afterStep(activity, turn, step));
  }
  return turns;
}

/** A turn that is being played, and how many turns ended before it. */
export interface CurrentTurn extends Turn {
  readonly index: number;
}

/** The turn that is under way or next: every word in the pupil's own order, then the missed ones. */
export function currentTurn(
  activity: Activity,
  seed: number,
  turns: readonly Turn[],
): CurrentTurn | null {
  const last = turns.at(-1);
  if (last?.ending === null) return { ...last, index: turns.length - 1 };
  const { length } = activity.words;
  const index = turns.length;
  const seen = new Set(turns.map(({ word }) => word));
  const word =
    index < length
      ? createRandom(seed)
          .shuffle([...activity.words.keys()])
          .find((place) => !seen.has(place))
      : turns.slice(0, length).filter(isMissed)[index - length]?.word;
  return word === undefined ? null : { ...openTurn(activity, word, index >= length), index };
}
