import { Dictionary, type WordLists } from '@sprout-arcade/wordle-core';
import type { Host } from '../host.js';
import { findIntent } from '../keys.js';
import { createStore, type Store } from '../store.js';
import { playGuess, startGame, wordLength, type Game } from './game.js';
import { WORDLE_KEYS } from './keys.js';
import { openGameSlot } from './save.js';

/** Why the draft was not taken as a guess. */
interface Refusal {
  readonly code: 'short' | 'unknown';
  /** How many times running it has been refused, so that a view can show each one. */
  readonly count: number;
}

/** All that a view of Sproutle draws. */
export interface WordleState {
  readonly game: Game;
  /** It lasts until the draft changes. */
  readonly refusal: Refusal | null;
}

interface WordleController extends Store<WordleState> {
  /** Takes a key, named as in `KeyboardEvent.key`, and says whether it is one of the game's. */
  readonly press: (key: string) => boolean;
  /** Starts another game, if this one is over. */
  readonly playAgain: () => void;
}

/** An Enter this soon after the last guess is a double press, and must not wipe the result. */
const RESULT_PAUSE_MS = 1000;

/** Carries on the stored game, or starts one. Every change is stored as it is made. */
export function createWordle(host: Host, words: WordLists): WordleController {
  const slot = openGameSlot(host);
  const saved = slot.load();
  const dictionary = new Dictionary({ ...words, seed: host.newSeed(), lastWord: saved?.answer });
  const [store, setState] = createStore<WordleState>({
    game: saved ?? startGame(dictionary.getNewWord()),
    refusal: null,
  });
  let lastGuessAt = -Infinity;

  function update(game: Game): void {
    slot.save(game);
    setState({ game, refusal: null });
  }

  function submit({ game, refusal }: WordleState): void {
    const next = playGuess(game, game.draft.join(''), dictionary);
    if (next) {
      lastGuessAt = host.now();
      update(next);
    } else {
      const code = game.draft.length < wordLength(game) ? 'short' : 'unknown';
      setState({ game, refusal: { code, count: (refusal?.count ?? 0) + 1 } });
    }
  }

  function playAgain(): void {
    if (store.getState().game.status !== 'playing') update(startGame(dictionary.getNewWord()));
  }

  function press(key: string): boolean {
    const { game } = store.getState();
    const { draft } = game;
    switch (findIntent(WORDLE_KEYS[game.status], key)) {
      case 'letter':
        if (draft.length < wordLength(game)) {
          update({ ...game, draft: [...draft, key.toLowerCase()] });
        }
        return true;
      case 'erase':
        if (draft.length > 0) update({ ...game, draft: draft.slice(0, -1) });
        return true;
      case 'submit':
        submit(store.getState());
        return true;
      case 'again':
        // The distance, since the clock may have been put back.
        if (Math.abs(host.now() - lastGuessAt) >= RESULT_PAUSE_MS) playAgain();
        return true;
      case undefined:
        return false;
    }
  }

  return { ...store, press, playAgain };
}
