import { viewTable, type Claim } from '@sprout-arcade/dobble-core';
import type { Host } from '../../host.js';
import { findIntent } from '../../keys.js';
import { createStore, type Store } from '../../store.js';
import { createTicker } from '../../ticker.js';
import { bestTimeOf, recordTime } from '../storage/best-times.js';
import { openOptions } from '../storage/options.js';
import { openGameSlot, type SavedGame } from '../storage/saved-game.js';
import { createBots } from './bots.js';
import { asMade } from './decks.js';
import { newGame, withClaim, type DobbleGame } from './game.js';
import { keysOf } from './keys.js';
import type { DeckId, DobbleOptions } from './options.js';
import { openOwnTurns } from './own-turns.js';
import { resolveSetup, type DobbleSetup, type DeviceLimits } from './setup.js';
import type { DobbleState, DobbleIntent } from './state.js';
import { FLASH_MS } from './table.js';

/** One Match on one device, for any view. */
export interface DobbleController extends Store<DobbleState> {
  readonly dispatch: (intent: DobbleIntent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass. A view calls it often while cards are on the table. */
  readonly advance: (elapsedMs: number) => void;
  /** Catches up with other tabs, and says whether that changed what is shown. */
  readonly refresh: () => boolean;
}

const TICK_MS = 100;

/**
 * A controller at the start screen, or paused in the game that was left unfinished. `deck` is
 * played in place of the remembered one.
 */
export function createDobble(host: Host, limits: DeviceLimits, deck?: DeckId): DobbleController {
  const [storedOptions, gameSlot] = [openOptions(host), openGameSlot(host)];
  const ticker = createTicker();
  const ownDeck = limits.decks.find(({ own }) => own);
  const ownTurns = openOwnTurns(host, ownDeck);
  // A preferred option is kept while another choice rules it out, and applies again afterwards.
  let preferred: DobbleOptions = {
    ...storedOptions.getState(),
    ...(deck && { deck }),
  };
  const [store, setState] = createStore(savedState() ?? newState('ready'));
  let bots = createBots(store.getState().setup.options, host.newSeed());
  /** While a match is lit, the clock is stopped. */
  let flashLeftMs = 0;
  /** Whether the game on show is the stored one, which another tab may play on or end. */
  let isStored = store.getState().phase === 'paused';

  function stateOf(phase: DobbleState['phase'], setup: DobbleSetup, game: DobbleGame): DobbleState {
    const view = viewTable(game.table);
    return { phase, setup, game, view, aims: {}, bestMs: bestTimeOf(host, setup) };
  }

  /** The home-made deck has a size of its own. Until one is chosen, none fits, and the best is used. */
  function wishes(): DobbleOptions {
    if (preferred.deck !== ownDeck?.id) return preferred;
    return { ...preferred, perCard: ownTurns.read().perCard ?? 0 };
  }

  function newState(phase: 'ready' | 'playing', options = wishes()): DobbleState {
    const setup = resolveSetup(options, limits);
    return stateOf(phase, setup, newGame(setup, host.newSeed(), ownTurns.read().queue));
  }

  /** A game that has begun goes on as it was dealt, even in a window where it would not be offered. */
  function setupOf({ options, queue }: SavedGame): DobbleSetup {
    const decks = queue ? limits.decks : limits.decks.map(asMade);
    return resolveSetup(options, { decks, maxPeople: limits.maxPeople });
  }

  /** A home-made deck may have changed or gone since. */
  function isPlayable(saved: SavedGame): boolean {
    return setupOf(saved).kind === saved.kind;
  }

  function savedState(): DobbleState | null {
    const saved = gameSlot.load();
    if (!saved || (deck && deck !== saved.options.deck) || !isPlayable(saved)) return null;
    const setup = setupOf(saved);
    const dealt = newGame(setup, saved.seed, saved.queue);
    const game = saved.claims.reduce(withClaim, { ...dealt, ms: saved.ms });
    return game.table.isOver ? null : stateOf('paused', setup, game);
  }

  function saveGame({ setup: { options, kind }, game }: DobbleState): void {
    const { table, seed, ms, outcomes: claims, turns } = game;
    ownTurns.count(game);
    if (table.isOver) gameSlot.clear(seed);
    else gameSlot.save({ options, kind, seed, ms, claims, queue: turns?.before }, isPlayable);
    isStored = !table.isOver;
  }

  function refresh(): boolean {
    const { phase, game } = store.getState();
    if (!gameSlot.isOutdated()) return false;
    const saved = savedState();
    // A different game under way here plays on, and the other waits behind it when this is saved.
    const isOwnGame = phase === 'playing' && !isStored && saved?.game.seed !== game.seed;
    if (isOwnGame || (!saved && !isStored)) return false;
    const next = saved ?? newState('ready');
    bots = createBots(next.setup.options, host.newSeed());
    [isStored, flashLeftMs] = [saved !== null, 0];
    setState(next);
    return true;
  }

  /** Ends a flash: shows the table as it really is, or the result. */
  function endFlash(state: DobbleState, phase: 'playing' | 'paused'): void {
    const view = viewTable(state.game.table);
    flashLeftMs = 0;
    setState({ ...state, view, phase: view.isOver ? 'finished' : phase });
  }

  function judge(state: DobbleState, claim: Claim): void {
    const game = withClaim(state.game, { ...claim, ms: state.game.ms });
    if (game === state.game) return;
    if (game.outcomes.at(-1)?.verdict === 'right') flashLeftMs ||= FLASH_MS;
    const next = {
      ...state,
      game,
      view: flashLeftMs > 0 ? state.view : viewTable(game.table),
      bestMs: game.table.isOver ? recordTime(host, state.setup, game.ms) : state.bestMs,
    };
    saveGame(next);
    setState(next);
  }

  function giveUp(): void {
    if (isStored) gameSlot.clear(store.getState().game.seed);
    isStored = false;
  }

  function start({ setup }: DobbleState): void {
    bots = createBots(setup.options, host.newSeed());
    // Starting again gives up the game on show, which must not come back as one that waits.
    giveUp();
    flashLeftMs = 0;
    setState(newState('playing', setup.options));
  }

  function choose(change: Partial<DobbleOptions>): void {
    if (change.perCard && preferred.deck === ownDeck?.id) {
      ownTurns.choosePerCard(change.perCard);
    } else {
      preferred = { ...preferred, ...change };
      storedOptions.change(change);
    }
    setState(newState('ready'));
  }

  function dispatch(intent: DobbleIntent): void {
    // The intent was meant for the game as it was shown.
    if (refresh()) return;
    const state = store.getState();
    switch (intent.type) {
      case 'start':
        start(state);
        break;
      case 'choose':
        if (state.phase === 'ready') choose(intent.change);
        break;
      case 'claim':
        if (state.phase === 'playing') judge(state, intent.claim);
        break;
      case 'turn':
        setState({ ...state, aims: { ...state.aims, [intent.seat]: intent.index } });
        break;
      case 'pause':
        if (state.phase !== 'playing') break;
        saveGame(state);
        endFlash(state, 'paused');
        break;
      case 'resume':
        if (state.phase === 'paused') endFlash(state, 'playing');
        break;
      case 'leave':
        if (state.phase === 'paused') giveUp();
        setState(newState('ready'));
        break;
    }
  }

  function press(key: string): boolean {
    const intent = findIntent(keysOf(store.getState()), key);
    if (intent) dispatch(intent);
    return intent !== undefined;
  }

  function tick(state: DobbleState): void {
    if (state.phase !== 'playing') return;
    if (flashLeftMs > 0) {
      flashLeftMs -= TICK_MS;
      if (flashLeftMs <= 0) endFlash(state, 'playing');
      return;
    }
    const ms = state.game.ms + TICK_MS;
    setState({ ...state, game: { ...state.game, ms } });
    const claim = bots(state.view, ms);
    if (claim && !refresh()) judge(store.getState(), claim);
  }

  function advance(elapsedMs: number): void {
    for (let due = ticker.advance(elapsedMs, 1000 / TICK_MS); due > 0; due--)
      tick(store.getState());
  }

  return { ...store, dispatch, press, advance, refresh };
}
