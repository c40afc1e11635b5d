import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { createTicker } from '../ticker.js';
import { KEYS } from './keys.js';
import { deal, MATCHES_TO_WIN, newRace, tableAfter, type Race } from './race.js';
import { openRaceSlot } from './saved-race.js';
import type { DobbleState, Intent } from './state.js';

/** One Match against the clock, for any view. */
export interface DobbleController extends Store<DobbleState> {
  readonly dispatch: (intent: Intent) => void;
  /** Acts on a key, and says whether it was one of the game's. */
  readonly press: (key: string) => boolean;
  /** Lets time pass. A view calls it often while cards are on the table. */
  readonly advance: (elapsedMs: number) => void;
}

const TENTHS_A_SECOND = 10;

/** How long a match is shown. Picks are ignored meanwhile, so a double tap costs nothing. */
const FLASH_TENTHS = 5;

/** A controller at the start screen, or paused in the race that was left unfinished. */
export function createDobble(host: Host): DobbleController {
  const slot = openRaceSlot(host);
  const saved = slot.load();
  const [store, setState] = createStore<DobbleState>({
    phase: saved ? 'paused' : 'ready',
    race: saved ?? newRace(host.newSeed()),
    table: null,
  });
  const ticker = createTicker();
  let cards = deal(store.getState().race.seed);
  let flashLeft = 0;

  /** Shows the next two cards, or the result when there are none. */
  function play(race: Race): void {
    if (race.found === MATCHES_TO_WIN) setState({ phase: 'finished', race, table: null });
    else setState({ phase: 'playing', race, table: tableAfter(cards, race.found) });
  }

  function keep(race: Race): void {
    if (race.found === MATCHES_TO_WIN) slot.clear();
    else slot.save(race);
  }

  function restart(): void {
    const race = newRace(host.newSeed());
    cards = deal(race.seed);
    keep(race);
    play(race);
  }

  function pause({ race, table }: DobbleState): void {
    if (!table) return;
    keep(race);
    if (race.found === MATCHES_TO_WIN) play(race);
    else setState({ phase: 'paused', race, table: null });
  }

  function pick({ phase, race, table }: DobbleState, symbol: number | undefined): void {
    if (phase !== 'playing' || !table || symbol === undefined) return;
    const isInPlay = table.held.symbols.includes(symbol) || table.drawn.symbols.includes(symbol);
    if (!isInPlay || race.ruledOut.includes(symbol)) return;

    const isMatch = symbol === table.match;
    const next = isMatch
      ? { ...race, found: race.found + 1, ruledOut: [] }
      : { ...race, mistakes: race.mistakes + 1, ruledOut: [...race.ruledOut, symbol] };
    flashLeft = FLASH_TENTHS;
    keep(next);
    setState({ phase: isMatch ? 'matched' : 'playing', race: next, table });
  }

  function dispatch(intent: Intent): void {
    const state = store.getState();
    switch (intent.type) {
      case 'play':
        play(state.race);
        break;
      case 'pause':
        pause(state);
        break;
      case 'restart':
        restart();
        break;
      case 'pick':
        pick(state, intent.symbol);
        break;
      case 'pick-place':
        pick(state, state.table?.drawn.symbols[intent.place]);
        break;
    }
  }

  function press(key: string): boolean {
    const intent = findIntent(KEYS[store.getState().phase], key);
    if (intent) dispatch(intent);
    return intent !== undefined;
  }

  function advance(elapsedMs: number): void {
    const state = store.getState();
    const tenths = state.table ? ticker.advance(elapsedMs, TENTHS_A_SECOND) : 0;
    if (tenths === 0) return;
    if (state.phase === 'playing') {
      setState({ ...state, race: { ...state.race, tenths: state.race.tenths + tenths } });
    } else {
      flashLeft -= tenths;
      if (flashLeft <= 0) play(state.race);
    }
  }

  return { ...store, dispatch, press, advance };
}
