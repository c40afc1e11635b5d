import { findIgnoredClue, type WordLists } from '@sprout-arcade/wordle-core';
import { loadWords as loadEnglishWords } from '@sprout-arcade/wordle-core/words';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { dayAt } from './calendar.js';
import { createClassApi, type Transport } from './control/class-api.js';
import { createClassReferee } from './class-referee.js';
import { historyOf, isBegun, isPlaying, statusOf, type Game } from './game.js';
import { keysFor, nextStep } from './keys.js';
import { letterTyped } from './letters.js';
import { openLocalReferee } from './local-referee.js';
import { pathOf, USUAL_LENGTH, type Mode } from './mode.js';
import type { Problem, Referee, Refusal } from './referee.js';
import { openResults, type ResultLog } from './results.js';
import { dayToPlay, openShelf } from './save.js';
import { createSettings, isHardMode, type SettingsStore } from './settings.js';
import type { WordleState } from './state.js';

interface WordleOptions {
  /** Reaches the server of the teacher's game. */
  readonly send?: Transport;
  /** Called in place of `open` when one mode leads to another, for a view that has addresses. */
  readonly goTo?: (mode: Mode) => void;
  /** Called by the coach's key, in a game that has a `coachTask`. */
  readonly onCoach?: (game: Game) => void;
  /** Sproutle's own lists by default. */
  readonly loadWords?: (length: number) => Promise<WordLists>;
}

/** Sproutle in every mode. */
export interface Wordle extends Store<WordleState> {
  readonly settings: SettingsStore;
  readonly results: ResultLog;
  /** Carries on a mode's stored game, or starts one. */
  readonly open: (mode: Mode) => void;
  /** Takes a key, named as in `KeyboardEvent.key`, and says whether it is one of the game's. */
  readonly press: (key: string) => boolean;
  /** Takes the `nextStep` after a finished game or a problem. */
  readonly proceed: () => void;
  /** Notes, for good, that the game in play has had a hint. */
  readonly markHinted: () => void;
  /** Catches up with the calendar and with other tabs. */
  readonly refresh: () => void;
}

/** An Enter this soon after the last guess is a double press, and must not wipe the result. */
const RESULT_PAUSE_MS = 1000;

const progressOf = (game: Game): string =>
  [game.id, statusOf(game), game.guesses, game.draft, game.hinted].join('/');

/** A daily game counts for the streak if it is begun on its day, and finished by the next. */
function dated(game: Game, before: Game, today: number): Game {
  if (!game.daily) return game;
  const { day, late } = game.daily;
  return { ...game, daily: { day, late: isBegun(before) ? late || today > day + 1 : today > day } };
}

/** Sproutle, showing nothing until a mode is opened. Every change is stored as it is made. */
export function createWordle(host: Host, options: WordleOptions = {}): Wordle {
  const { send, goTo = open, onCoach, loadWords = loadEnglishWords } = options;
  const shelf = openShelf(host);
  const results = openResults(host);
  const settings = createSettings(host);
  const blank = { game: null, problem: null, refusal: null, refusals: 0 };
  const [store, setState] = createStore<WordleState>({
    ...blank,
    mode: { kind: 'daily' },
    today: dayAt(host.now()),
  });
  let referee: Referee | null = null;
  /** Keys pressed while a list or a reply is awaited, which are played when it comes. */
  let waiting: string[] | null = null;
  let lastChangeAt = -Infinity;
  let afterDeadKey = false;

  function show(changes: Partial<WordleState>): void {
    setState({ ...store.getState(), refusal: null, today: dayAt(host.now()), ...changes });
  }

  /** Concludes some work and shows what it led to, unless another mode was opened meanwhile. */
  function settle<Outcome>(
    work: Outcome | Promise<Outcome>,
    conclude: (outcome: Outcome) => Partial<WordleState>,
  ): void {
    if (!(work instanceof Promise)) {
      show(conclude(work));
      return;
    }
    const keys: string[] = [];
    waiting = keys;
    void work.then((outcome) => {
      const changes = conclude(outcome);
      if (waiting !== keys) return;
      waiting = null;
      show(changes);
      if (!changes.problem && !changes.refusal) keys.forEach(press);
    });
  }

  /** Stores a game as soon as there is one, even if its mode is no longer on show. */
  function keep(name: string, outcome: Game | Problem): Partial<WordleState> {
    if ('code' in outcome) return { game: null, problem: outcome };
    results.record(outcome);
    shelf.save(name, outcome);
    return { game: outcome, problem: null };
  }

  function findReferee(mode: Mode): Referee | Problem | Promise<Referee | Problem> {
    if (mode.kind === 'class') {
      return send ? createClassReferee(host, createClassApi(send)) : { code: 'unhosted' };
    }
    const isToday = mode.kind === 'daily' && mode.day === undefined;
    const exact = isToday ? { ...mode, day: dayToPlay(shelf, host.now()) } : mode;
    return openLocalReferee(host, exact, loadWords);
  }

  async function load(mode: Mode): Promise<Partial<WordleState>> {
    const found = await findReferee(mode);
    if ('code' in found) return { problem: found };
    if (store.getState().mode !== mode) return {};
    referee = found;
    const stored = shelf.load(found.name);
    const game = stored ? ((await found.resume?.(stored)) ?? stored) : await found.start(null);
    if (game !== stored) return keep(found.name, game);
    results.record(game);
    return { game };
  }

  function open(asked: Mode): void {
    // A copy, by which `load` knows whether it is still the latest.
    const mode = { ...asked };
    referee = null;
    show({ ...blank, mode });
    settle(load(mode), (changes) => changes);
  }

  function refresh(): void {
    const { mode, game, today } = store.getState();
    if (!game || !referee || waiting) return;
    const latest = shelf.peek(referee.name);
    if (latest && progressOf(latest) !== progressOf(game)) {
      lastChangeAt = host.now();
      show({ game: latest });
    } else if (today !== dayAt(host.now())) {
      if (mode.kind === 'daily' && !isBegun(game)) open(mode);
      else show({});
    }
  }

  function submit(game: Game, { name, judge }: Referee): void {
    const guess = game.draft.join('');
    const isStrict = isHardMode(game, settings);
    const ignored = isStrict ? findIgnoredClue(guess, historyOf(game)) : null;
    const refusal: Refusal | null = game.draft.length < game.length ? { code: 'short' } : ignored;
    const hard = isStrict && (game.hard || game.guesses.length === 0);

    function conclude(verdict: Game | Refusal): Partial<WordleState> {
      if ('code' in verdict) return { refusal: verdict, refusals: store.getState().refusals + 1 };
      lastChangeAt = host.now();
      return keep(name, dated(verdict, game, dayAt(host.now())));
    }

    settle(refusal ?? judge({ ...game, hard }, guess), conclude);
  }

  function proceed(): void {
    refresh();
    const state = store.getState();
    const { mode, game } = state;
    if (waiting || isPlaying(game)) return;
    const step = nextStep(state);
    if (step === 'again' && referee) {
      const { name } = referee;
      settle(referee.start(game), (next) => keep(name, next));
    } else if (step === 'practise') {
      goTo({ kind: 'practice', length: game?.length ?? USUAL_LENGTH });
    } else if (step === 'retry' || pathOf(mode) === pathOf({ kind: 'daily' })) {
      open(mode);
    } else {
      goTo({ kind: 'daily' });
    }
  }

  function edit(game: Game, draft: readonly string[]): void {
    if (!referee || draft.length > game.length || draft.length === game.draft.length) return;
    show(keep(referee.name, dated({ ...game, draft }, game, dayAt(host.now()))));
  }

  function markHinted(): void {
    refresh();
    const { game } = store.getState();
    if (!game || !referee || !isPlaying(game)) return;
    show(keep(referee.name, { ...game, hinted: true }));
  }

  function press(key: string): boolean {
    refresh();
    if (waiting) {
      // Which letters the next game takes is not known yet, so any is kept.
      const isKept = /^(\p{L}|Dead|Enter|Backspace)$/u.test(key);
      if (isKept) waiting.push(key);
      return isKept;
    }
    const state = store.getState();
    const { game } = state;
    const letter = game && isPlaying(game) ? letterTyped(game, key, afterDeadKey) : undefined;
    const intent = letter ? 'letter' : findIntent(keysFor(state), key);
    if (key !== 'Shift') afterDeadKey = key === 'Dead';
    if (!intent) return false;

    if (intent === 'again') {
      // The distance, since the clock may have been put back.
      if (Math.abs(host.now() - lastChangeAt) >= RESULT_PAUSE_MS) proceed();
    } else if (game && referee) {
      if (intent === 'coach') onCoach?.(game);
      else if (intent === 'submit') submit(game, referee);
      else edit(game, letter ? [...game.draft, letter] : game.draft.slice(0, -1));
    }
    return true;
  }

  return { ...store, settings, results, open, press, proceed, markHinted, refresh };
}
