import { MODES } from '@sprout-arcade/wordle-core';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import type { SettingsStore } from '../../settings.js';
import { createStore, type Store } from '../../store.js';
import { pathOf } from '../storage/address.js';
import { readChallenge } from '../storage/challenge.js';
import { dayToPlay } from '../storage/daily-game.js';
import { openResults, type ResultLog } from '../storage/results.js';
import { openSavedGames } from '../storage/saved-games.js';
import { createWordleSettings, type WordleSettings } from '../storage/settings.js';
import { dayAt } from './day.js';
import { readDraft } from './draft.js';
import type { GameSource, OpenProblem, Refusal } from './game-source.js';
import { isBegun, isPlaying, statusOf, withLateness, type WordleGame } from './game.js';
import { createKeyQueue } from './key-queue.js';
import { keysFor, nextStep } from './keys.js';
import type { GameLanguage } from './language.js';
import { alphabetOf, draftAfter, lettersTyped } from './letters.js';
import { openLocalSource } from './local-source.js';
import { impliedLanguage, inLanguage, USUAL_LENGTH, type ModeChoice } from './mode.js';
import type { WordleState } from './state.js';
import { createUsualLanguage } from './usual-language.js';
import { loadGameWords, type LoadWords } from './words.js';

interface WordleOptions {
  /** Opens the teacher's game, in an app that can reach its server. */
  readonly classSource?: () => GameSource;
  /** Called in place of `open` when one mode leads to another, for a view that has addresses. */
  readonly goTo?: (mode: ModeChoice) => void;
  /** Called by the coach's key, in a game that has a `coachTask`. */
  readonly onCoach?: (game: WordleGame) => void;
  /** Sproutle's own lists by default. */
  readonly loadWords?: LoadWords;
  /** The language on screen, as a BCP 47 tag. A new player's words follow it. */
  readonly interfaceLanguage?: () => string;
}

/** Sproutle in every mode. */
export interface WordleController extends Store<WordleState> {
  readonly settings: SettingsStore<WordleSettings>;
  readonly results: ResultLog;
  /** Carries on a mode's stored game, or starts one. */
  readonly open: (mode: ModeChoice) => void;
  /** Remembers a language for the words, and opens the same mode in it, or else today's word. */
  readonly chooseLanguage: (language: GameLanguage) => void;
  /** Takes a key, named as in `KeyboardEvent.key`, and says whether it is one of the game's. */
  readonly press: (key: string) => boolean;
  /** Replaces the draft with the letters of some text, as an input method does while it composes. */
  readonly write: (text: string) => void;
  /** The draft as text. */
  readonly read: () => string;
  /** Takes the `nextStep` after a finished game or a problem. */
  readonly proceed: () => void;
  /** Notes, for good, that the game in play has had a hint. */
  readonly markHinted: () => void;
  /** Catches up with the calendar, the interface's language and other tabs. */
  readonly refresh: () => void;
  /** Asks the server of a game in play whether it has changed, without holding up any key. */
  readonly checkServer: () => Promise<void>;
}

/** An Enter this soon after the last guess is a double press, and must not wipe the result. */
const RESULT_PAUSE_MS = 1000;

const progressOf = (game: WordleGame): string =>
  [game.id, statusOf(game), game.guesses, game.draft, game.hinted].join('/');

/** Sproutle, showing nothing until a mode is opened. Every change is stored as it is made. */
export function createWordle(host: Host, options: WordleOptions = {}): WordleController {
  const { classSource, goTo = open, onCoach, loadWords = loadGameWords } = options;
  const saves = openSavedGames(host);
  const results = openResults(host);
  const settings = createWordleSettings(host);
  const usual = createUsualLanguage(host, settings, options.interfaceLanguage);
  const blank = { game: null, problem: null, refusal: null, refusals: 0 };
  const [store, setState] = createStore<WordleState>({
    ...blank,
    mode: { kind: 'daily' },
    language: usual.find(),
    usualLanguage: usual.find(),
    today: dayAt(host.now()),
  });
  let source: GameSource | null = null;
  const queue = createKeyQueue();
  let lastChangeAt = -Infinity;
  let afterDeadKey = false;

  function show(changes: Partial<WordleState>): void {
    const closed = changes.game && { game: results.closeIfPlayed(changes.game) };
    const today = dayAt(host.now());
    setState({ ...store.getState(), refusal: null, today, ...changes, ...closed });
  }

  /** Shows the outcome of some work once it is ready, unless another mode was opened meanwhile. */
  function showWhenReady<Value>(
    work: Value | Promise<Value>,
    conclude: (outcome: Value) => Partial<WordleState>,
  ): void {
    if (!(work instanceof Promise)) {
      show(conclude(work));
      return;
    }
    const endWait = queue.begin();
    void work.then((outcome) => {
      const changes = conclude(outcome);
      const keys = endWait();
      if (!keys) return;
      show(changes);
      if (!changes.problem && !changes.refusal) keys.forEach(press);
    });
  }

  /** Stores a game as soon as there is one, even if its mode is no longer on show. */
  function saveGame(name: string, outcome: WordleGame | OpenProblem): Partial<WordleState> {
    if ('code' in outcome) return { game: null, problem: outcome };
    results.record(outcome);
    saves.save(name, outcome);
    return { game: outcome, problem: null };
  }

  function findSource(
    mode: ModeChoice,
  ): GameSource | OpenProblem | Promise<GameSource | OpenProblem> {
    if (mode.kind === 'class') return classSource?.() ?? { code: 'unhosted' };
    const { language } = store.getState();
    const isToday = mode.kind === 'daily' && mode.day === undefined;
    const exact = isToday ? { ...mode, day: dayToPlay(host, saves.peek, language) } : mode;
    return openLocalSource(host, exact, language, loadWords);
  }

  async function load(mode: ModeChoice): Promise<Partial<WordleState>> {
    const found = await findSource(mode);
    if ('code' in found) return { problem: found };
    if (store.getState().mode !== mode) return {};
    source = found;
    const stored = saves.load(found.name);
    const game = stored ? ((await found.resume?.(stored)) ?? stored) : await found.start(null);
    if (game !== stored) return saveGame(found.name, game);
    results.record(game);
    return { game };
  }

  function open(asked: ModeChoice): void {
    // `load` compares this copy by identity, to learn whether another mode has been opened since.
    const mode = { ...asked };
    source = null;
    const usualLanguage = usual.find();
    const named = mode.kind === 'challenge' ? readChallenge(mode.code) : mode;
    const language = named?.language ?? impliedLanguage(mode, usualLanguage);
    show({ ...blank, mode, language, usualLanguage });
    showWhenReady(load(mode), (changes) => changes);
  }

  function chooseLanguage(language: GameLanguage): void {
    settings.change({ language });
    const { mode } = store.getState();
    const next: ModeChoice = MODES[mode.kind].isWordSupplied ? { kind: 'daily' } : mode;
    goTo(inLanguage(next, { language, usualLanguage: language }));
  }

  function refresh(): void {
    const { mode, game, today } = store.getState();
    if (!game || !source || queue.isWaiting()) return;
    const latest = saves.peek(source.name);
    if (latest && progressOf(results.closeIfPlayed(latest)) !== progressOf(game)) {
      lastChangeAt = host.now();
      show({ game: latest });
    } else if (usual.hasChanged() || today !== dayAt(host.now())) {
      // A game that is begun stays on show, whatever its day and language.
      if (game.hosted || isBegun(game)) show({ usualLanguage: usual.find() });
      else open(mode);
    }
  }

  async function checkServer(): Promise<void> {
    const [asked, { game }] = [source, store.getState()];
    if (!asked?.resume || !game || !isPlaying(game) || queue.isWaiting()) return;
    const latest = await asked.resume(game);
    refresh();
    // News of a board that has changed meanwhile is dropped, and the next check brings it again.
    const isUnchanged = store.getState().game === game && !queue.isWaiting();
    if (isUnchanged && latest !== game) show(saveGame(asked.name, latest));
  }

  function submit(game: WordleGame, { name, play }: GameSource): void {
    const { guess, refusal, hard } = readDraft(game, settings.getState());

    function conclude(verdict: WordleGame | Refusal): Partial<WordleState> {
      if ('code' in verdict) return { refusal: verdict, refusals: store.getState().refusals + 1 };
      lastChangeAt = host.now();
      return saveGame(name, withLateness(verdict, game, dayAt(host.now())));
    }

    showWhenReady(refusal ?? play({ ...game, hard }, guess), conclude);
  }

  function proceed(): void {
    refresh();
    const state = store.getState();
    const { mode, game } = state;
    if (queue.isWaiting() || isPlaying(game)) return;
    const step = nextStep(state);
    const daily = inLanguage({ kind: 'daily' }, state);
    if (step === 'again' && source) {
      const { name } = source;
      showWhenReady(source.start(game), (next) => saveGame(name, next));
    } else if (step === 'practise') {
      goTo(inLanguage({ kind: 'practice', length: game?.length ?? USUAL_LENGTH }, state));
    } else if (step === 'retry' || pathOf(mode) === pathOf(daily)) {
      open(mode);
    } else {
      goTo(daily);
    }
  }

  function edit(game: WordleGame, draft: readonly string[]): void {
    if (!source || draft.length > game.length || draft.join() === game.draft.join()) return;
    show(saveGame(source.name, withLateness({ ...game, draft }, game, dayAt(host.now()))));
  }

  function read(): string {
    return store.getState().game?.draft.join('') ?? '';
  }

  function write(text: string): void {
    refresh();
    const { game } = store.getState();
    if (!game || !isPlaying(game) || queue.isWaiting()) return;
    edit(game, lettersTyped(alphabetOf(game), text).slice(0, game.length));
  }

  function markHinted(): void {
    refresh();
    const { game } = store.getState();
    if (!game || !source || !isPlaying(game)) return;
    show(saveGame(source.name, { ...game, hinted: true }));
  }

  function press(key: string): boolean {
    refresh();
    if (queue.isWaiting()) return queue.keep(key);
    const state = store.getState();
    const { game } = state;
    const draft =
      game && isPlaying(game)
        ? draftAfter(alphabetOf(game), game.draft, key, afterDeadKey)
        : undefined;
    const intent = draft ? 'letter' : findIntent(keysFor(state), key);
    if (key !== 'Shift') afterDeadKey = key === 'Dead';
    if (!intent) return false;

    if (intent === 'again') {
      // The difference is absolute, because the clock may have been put back.
      if (Math.abs(host.now() - lastChangeAt) >= RESULT_PAUSE_MS) proceed();
    } else if (game && source) {
      if (intent === 'coach') onCoach?.(game);
      else if (intent === 'submit') submit(game, source);
      else if (intent === 'erase') edit(game, game.draft.slice(0, -1));
      else if (draft) edit(game, draft);
    }
    return true;
  }

  const actions = { open, chooseLanguage, press, read, write, proceed, markHinted, refresh };
  return { ...store, settings, results, checkServer, ...actions };
}
