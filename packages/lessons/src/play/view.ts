import { directionOf } from '@sprout-arcade/wordle-core';
import { entryAt, type Activity } from '../activity.js';
import { LESSON_LIMITS } from '../limits.js';
import type { Entry } from '../list.js';
import { reportTurns, type WordReport } from '../results/report.js';
import { blankedClue } from './blank.js';
import { dealCards } from './deal.js';
import type { Play } from './steps.js';
import { scoreAttempt, shapeOf, type Shape, type TileRow } from './tiles.js';
import { currentTurn, isMissed, rulesOf, turnsOf, type CurrentTurn, type Turn } from './turns.js';

/** A word to spell. Only `say` can hold the word itself. */
export interface SpellTask {
  readonly kind: 'spell';
  readonly clue: string;
  /** What to read aloud. If the device cannot, and there is no clue, it makes the move `unheard`. */
  readonly say: { readonly text: string; readonly language: string } | null;
  /** Whether it plays as Sproutle, where a guess must have the shape's length. */
  readonly isGuessed: boolean;
  /** It is null until the first attempt, unless the word is guessed, since it would be a help. */
  readonly shape: Shape | null;
  readonly direction: 'ltr' | 'rtl';
  readonly rows: readonly TileRow[];
  readonly triesLeft: number;
}

/** Two cards, on which exactly one word goes with one clue. */
export interface MatchTask {
  readonly kind: 'match';
  readonly words: readonly string[];
  readonly clues: readonly string[];
  /** The wrong matches on these cards so far, as positions on them. */
  readonly mistakes: readonly { readonly word: number; readonly clue: number }[];
  readonly triesLeft: number;
}

/** A turn that has just ended. Match it has no shape or rows. */
export interface EndedTurn extends Entry {
  readonly isFound: boolean;
  readonly isMissed: boolean;
  readonly shape: Shape | null;
  readonly rows: readonly TileRow[];
}

/** What a pupil sees of their own play. It holds no word whose turn has not ended. */
export interface PlayView {
  /** How many moves have been made. The next attempt carries it. */
  readonly step: number;
  /** The task's place in its round, from 1, as in "3 of 12". */
  readonly position: number;
  readonly total: number;
  /** Whether this is the second round, of the words that were missed. */
  readonly isAgain: boolean;
  readonly isFinished: boolean;
  /** It is null once the play is finished, and while a lesson is not open. */
  readonly task: SpellTask | MatchTask | null;
  /** The turn that the latest move ended, if it ended one. */
  readonly ended: EndedTurn | null;
  /** The pupil's results for the words that have had a turn, in the list's order, once there is no task. */
  readonly results: readonly (Entry & { readonly report: WordReport })[];
}

function tilesOf(activity: Activity, turn: Turn): { shape: Shape; rows: TileRow[] } {
  const { word } = entryAt(activity, turn.word);
  const rules = rulesOf(activity, turn);
  return {
    shape: shapeOf(word, rules),
    rows: turn.spellings.map((text) => scoreAttempt(text, word, rules)),
  };
}

function spellTask(activity: Activity, turn: Turn): SpellTask {
  const { word, clue } = entryAt(activity, turn.word);
  const { isGuessed } = turn;
  const { shape, rows } = tilesOf(activity, turn);
  return {
    kind: 'spell',
    clue: blankedClue({ word, clue }),
    say: activity.voice && !isGuessed ? { text: word, language: activity.voice } : null,
    isGuessed,
    shape: isGuessed || rows.length > 0 ? shape : null,
    direction: directionOf(word),
    rows,
    triesLeft: LESSON_LIMITS.tries.spell - rows.length,
  };
}

function matchTask(activity: Activity, seed: number, turn: CurrentTurn): MatchTask {
  const { words, clues } = dealCards(activity, seed, turn);
  return {
    kind: 'match',
    words: words.map((place) => entryAt(activity, place).word),
    clues: clues.map((place) => entryAt(activity, place).clue),
    mistakes: turn.matches.map(([word, clue]) => ({
      word: words.indexOf(word),
      clue: clues.indexOf(clue),
    })),
    triesLeft: LESSON_LIMITS.tries.match - turn.matches.length,
  };
}

function endedTurn(activity: Activity, turn: Turn): EndedTurn {
  return {
    ...entryAt(activity, turn.word),
    isFound: turn.ending === 'found',
    isMissed: isMissed(turn),
    ...(activity.kind === 'spell' ? tilesOf(activity, turn) : { shape: null, rows: [] }),
  };
}

function resultsOf(activity: Activity, turns: readonly Turn[]): PlayView['results'] {
  const ended = turns.filter(({ ending }) => ending !== null);
  return reportTurns(activity, ended).flatMap((report, place) =>
    report ? { ...entryAt(activity, place), report } : [],
  );
}

/** What a pupil sees. With `isOpen` false, as before a lesson starts, there is no task. */
export function viewPlay(activity: Activity, { seed, steps }: Play, isOpen = true): PlayView {
  const turns = turnsOf(activity, steps);
  const turn = currentTurn(activity, seed, turns);
  const last = turns.at(-1);
  const { length } = activity.words;
  const isAgain = turn?.isAgain ?? false;
  const taskFor = (open: CurrentTurn): SpellTask | MatchTask =>
    activity.kind === 'spell' ? spellTask(activity, open) : matchTask(activity, seed, open);
  const task = turn && isOpen ? taskFor(turn) : null;
  return {
    step: steps.length,
    position: turn ? (turn.index % length) + 1 : length,
    total: isAgain ? turns.slice(0, length).filter(isMissed).length : length,
    isAgain,
    isFinished: !turn,
    task,
    ended: last?.ending ? endedTurn(activity, last) : null,
    results: task ? [] : resultsOf(activity, turns),
  };
}
