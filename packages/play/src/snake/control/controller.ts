import { raceSetup, WAYS, type RecordReading } from '@sprout-arcade/snake-core/ways';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import type { Store } from '../../store.js';
import { replayFileOf } from '../storage/replay-file.js';
import { shiftSpeed, type SnakeSettings } from '../storage/settings.js';
import { countDown, COUNTDOWN_MS } from './countdown.js';
import { workingKeys } from './keys.js';
import type { SnakePorts } from './ports.js';
import { raceFor } from './race.js';
import { skipTarget } from './scrubbing.js';
import { openSession } from './session.js';
import { byHand, matchesSettings, setupFor, STANDARD, type SnakeSetup } from './setup.js';
import {
  isPiloted,
  isPuzzle,
  speedOf,
  type Race,
  type SnakeIntent,
  type SnakeState,
} from './state.js';
import { turn, undo } from './steering.js';
import {
  learn,
  openReplay,
  raceOnOffer,
  seek,
  share,
  takeOverEscape,
  watchOwnGame,
} from './watching.js';

/** Sprouthon, for any front end that can pass on keys and the time. */
export interface SnakeController extends Store<SnakeState> {
  /** Acts on an intent. One that makes no sense just now is ignored. */
  readonly send: (intent: SnakeIntent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass, and makes the moves that fall due. */
  readonly advance: (elapsedMs: number) => void;
  /** Plays a replay, or shows why it was refused. The present game is suspended meanwhile. */
  readonly openReplay: (reading: RecordReading) => void;
  /** The same for a link, which first shows its score and offers a race. */
  readonly openLink: (reading: RecordReading) => void;
  /** Takes up the scores and stars that another tab or an import has stored. */
  readonly refresh: () => void;
  /** Ends the autopilot's worker, and keeps the score if it is a record. */
  readonly dispose: () => void;
}

/** A controller on the title screen, with the settings chosen last time. */
export function createSnakeController(host: Host, ports: SnakePorts): SnakeController {
  const session = openSession(host, ports);
  const { getState, subscribe, update, pause, refresh, dispose } = session;

  /** A garden has to be studied, so it waits for the first turn. */
  function startByHand(setup: SnakeSetup, race: Race | null, countsDown = false): void {
    const game = race ? byHand(raceSetup(race.ghost) ?? setup) : setup;
    const day = game.seed === setup.seed ? setup.day : null;
    const moving = countsDown ? 'countdown' : 'playing';
    session.begin({ ...game, day }, WAYS[game.way].allowsUndo ? 'ready' : moving, { race });
  }

  function start({ mode, choice, ghost, countsDown }: SnakeIntent & { type: 'start' }): void {
    refresh();
    const state = getState();
    const { phase, setup, settings, race } = state;
    // The title screen already shows a new game, and its apple should not jump.
    const newSeed = phase === 'title' && !state.watched ? () => Number(setup.seed) : host.newSeed;
    const seeds = { now: host.now, newSeed };
    if (mode === 'automatic') {
      session.begin(setupFor(settings.autopilot, STANDARD, settings, seeds), 'playing');
      return;
    }
    const next = setupFor('person', choice ?? setup, settings, seeds);
    const again = choice ? null : race;
    const against = again?.against === 'best' ? 'best' : ghost;
    startByHand(next, (against && raceFor(against, next, state)) ?? again, countsDown);
    // The sheet that offered this game has done its job.
    if (choice) update({ sheet: null });
  }

  function raceReplay(): void {
    const race = raceOnOffer(getState());
    if (race) startByHand(byHand(race.ghost.setup), race, true);
  }

  function showTitle(): void {
    session.begin(setupFor('person', STANDARD, getState().settings, host), 'title');
  }

  /** Brings the game on show into line with the settings. One under way keeps its board and seed. */
  function applySettings(): void {
    update({});
    const state = getState();
    const { phase, mode, setup, settings } = state;
    if (isPiloted(state) && setup.player !== settings.autopilot) {
      session.begin({ ...setup, player: settings.autopilot }, phase);
    } else if (phase === 'title' && mode === 'manual' && !matchesSettings(setup, settings)) {
      showTitle();
    }
  }

  function choose(changes: Partial<SnakeSettings>): void {
    if (changes.puzzle !== undefined) pause();
    session.changeSettings(changes);
    applySettings();
  }

  function resume(): void {
    const state = getState();
    const { phase, mode, setup, escape } = state;
    if (mode === 'replay' && (phase === 'over' || phase === 'title'))
      seek(session, escape?.after ?? 0);
    if (getState().phase !== 'paused') return;
    if (mode !== 'manual') update({ phase: 'playing' });
    else if (isPuzzle(state)) showPuzzle();
    else if (state.slowest === null && (WAYS[setup.way].allowsUndo || escape))
      update({ phase: 'ready' });
    else update({ phase: 'countdown', waitMs: COUNTDOWN_MS });
  }

  /** A garden that was paused between two cells may since have become a puzzle. */
  function showPuzzle(): void {
    update({ phase: 'ready' });
    session.showStill();
  }

  function step(): void {
    if (getState().mode === 'manual') return;
    pause();
    if (getState().phase === 'paused' && session.source().move()) session.showStill();
  }

  function saveReplay(): void {
    const file = replayFileOf(session.source().record(), host.now(), getState().watched?.verdict);
    if ('code' in file) update({ problem: file });
    else ports.save(file);
  }

  function leave(): void {
    if (!session.stopWatching()) showTitle();
    applySettings();
  }

  function show(sheet: SnakeState['sheet']): void {
    if (sheet) pause();
    refresh();
    if (sheet === 'share') share(session);
    else update({ sheet });
  }

  const actions = {
    ...{ pause, resume, leave, step, 'save-replay': saveReplay, 'race-replay': raceReplay },
    ...{ undo, learn, 'take-over': takeOverEscape, 'watch-replay': watchOwnGame },
  };

  function send(intent: SnakeIntent): void {
    if (getState().problem) update({ problem: null });
    const state = getState();
    switch (intent.type) {
      case 'start':
        start(intent);
        break;
      case 'turn':
        turn(session, intent.direction, intent.snake);
        break;
      case 'shift-speed':
        choose({ [`${state.mode}Speed`]: shiftSpeed(speedOf(state), intent.notches) });
        break;
      case 'choose':
        choose(intent.changes);
        break;
      case 'show':
        show(intent.sheet);
        break;
      case 'seek':
        seek(session, intent.move);
        break;
      case 'skip':
        seek(session, skipTarget(state, intent));
        break;
      default:
        actions[intent.type](session);
    }
  }

  function press(key: string): boolean {
    const intent = findIntent(workingKeys(getState()), key);
    if (intent) send(intent);
    return intent !== undefined;
  }

  function advance(elapsedMs: number): void {
    const state = getState();
    if (state.phase === 'playing') session.play(elapsedMs);
    if (state.phase !== 'countdown') return;
    const waitMs = countDown(state.waitMs, elapsedMs);
    update({ waitMs, phase: waitMs > 0 ? 'countdown' : 'playing' });
  }

  return {
    ...{ getState, subscribe, send, press, advance, refresh, dispose },
    openReplay: (reading) => openReplay(session, reading, false),
    openLink: (reading) => openReplay(session, reading, true),
  };
}
