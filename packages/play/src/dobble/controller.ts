import { viewTable, type Claim } from '@sprout-arcade/dobble-core';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { createTicker } from '../ticker.js';
import { bestOf, recordTime } from './bests.js';
import { createBots } from './bots.js';
import { newGame, withClaim, type Game } from './game.js';
import { keysOf } from './keys.js';
import { offerFor, type Offer, type Venue } from './offer.js';
import { DEFAULT_OPTIONS, openOptionsSlot, type DeckId, type Options } from './options.js';
import { openGameSlot } from './saved-game.js';
import type { DobbleState, Intent } from './state.js';
import { FLASH_MS } from './table.js';

/** One Match on one device, for any view. */
export interface DobbleController extends Store<DobbleState> {
  readonly dispatch: (intent: Intent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass. A view calls it often while cards are on the table. */
  readonly advance: (elapsedMs: number) => void;
}

const TICK_MS = 100;

/**
 * A controller at the start screen, or paused in the game that was left unfinished. `deck` is
 * played in place of the remembered one.
 */
export function createDobble(host: Host, venue: Venue, deck?: DeckId): DobbleController {
  const [optionsSlot, gameSlot] = [openOptionsSlot(host), openGameSlot(host)];
  const ticker = createTicker();
  // Wishes outlast a choice that rules them out, and come true again when it is undone.
  let wishes: Options = { ...(optionsSlot.load() ?? DEFAULT_OPTIONS), ...(deck && { deck }) };
  const [store, setState] = createStore(resumed() ?? dealt('ready'));
  let bots = createBots(store.getState().offer.options, host.newSeed());
  /** While a match is lit, the clock is stopped. */
  let flashLeftMs = 0;

  function stateOf(phase: DobbleState['phase'], offer: Offer, game: Game): DobbleState {
    const view = viewTable(game.table);
    return { phase, offer, game, view, aims: {}, bestMs: bestOf(host, offer) };
  }

  function dealt(phase: 'ready' | 'playing', options = wishes): DobbleState {
    const offer = offerFor(options, venue);
    return stateOf(phase, offer, newGame(offer, host.newSeed()));
  }

  function resumed(): DobbleState | null {
    const saved = gameSlot.load();
    if (!saved || (deck && deck !== saved.options.deck)) return null;
    const offer = offerFor(saved.options, venue);
    // A home-made deck may have changed or gone since.
    if (offer.kind !== saved.kind) return null;
    const game = saved.claims.reduce(withClaim, { ...newGame(offer, saved.seed), ms: saved.ms });
    return game.table.isOver ? null : stateOf('paused', offer, game);
  }

  function keep({ offer: { options, kind }, game }: DobbleState): void {
    const { table, seed, ms, outcomes } = game;
    if (table.isOver) gameSlot.clear();
    else gameSlot.save({ options, kind, seed, ms, claims: outcomes });
  }

  /** Ends a flash: shows the table as it really is, or the result. */
  function catchUp(state: DobbleState, phase: 'playing' | 'paused'): void {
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
      bestMs: game.table.isOver ? recordTime(host, state.offer, game.ms) : state.bestMs,
    };
    keep(next);
    setState(next);
  }

  function start({ offer }: DobbleState): void {
    bots = createBots(offer.options, host.newSeed());
    flashLeftMs = 0;
    setState(dealt('playing', offer.options));
  }

  function choose(change: Partial<Options>): void {
    wishes = { ...wishes, ...change };
    optionsSlot.save({ ...(optionsSlot.load() ?? DEFAULT_OPTIONS), ...change });
    setState(dealt('ready'));
  }

  function dispatch(intent: Intent): void {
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
        keep(state);
        catchUp(state, 'paused');
        break;
      case 'resume':
        if (state.phase === 'paused') catchUp(state, 'playing');
        break;
      case 'leave':
        if (state.phase === 'paused') gameSlot.clear();
        setState(dealt('ready'));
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
      if (flashLeftMs <= 0) catchUp(state, 'playing');
      return;
    }
    const ms = state.game.ms + TICK_MS;
    setState({ ...state, game: { ...state.game, ms } });
    const claim = bots(state.view, ms);
    if (claim) judge(store.getState(), claim);
  }

  function advance(elapsedMs: number): void {
    for (let due = ticker.advance(elapsedMs, 1000 / TICK_MS); due > 0; due--)
      tick(store.getState());
  }

  return { ...store, dispatch, press, advance };
}
