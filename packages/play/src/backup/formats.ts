import { choicesFormat } from '../byow/expedition/storage/choices.js';
import { fieldGuideFormat } from '../byow/expedition/storage/field-guide.js';
import { lastModeFormat } from '../byow/expedition/storage/last-mode.js';
import { createRunFormat } from '../byow/expedition/storage/run-format.js';
import { recordFormat } from '../byow/expedition/storage/run-record.js';
import { looksFormat } from '../byow/storage/look-settings.js';
import { portraitFormat } from '../byow/storage/portrait-format.js';
import { createSaveFormat } from '../byow/storage/save-format.js';
import { bestTimeFormat } from '../dobble/storage/best-times.js';
import { deckMemoryFormat } from '../dobble/storage/deck-memory.js';
import { optionsFormat } from '../dobble/storage/options.js';
import { savedGameFormat } from '../dobble/storage/saved-game.js';
import { ticketsFormat } from '../dobble/storage/tickets-format.js';
import { preferencesFormat } from '../preferences.js';
import { bestsFormat } from '../snake/storage/bests.js';
import { scoresFormat } from '../snake/storage/high-scores.js';
import { snakeSettingsFormat } from '../snake/storage/settings.js';
import type { StoredFormat } from '../stored-format.js';
import { cluesFormat } from '../wordle/coach/storage/helper-clues.js';
import { reviewFormat } from '../wordle/coach/storage/kept-reviews.js';
import { resultFormat } from '../wordle/storage/results.js';
import { gameFormat } from '../wordle/storage/saved-games.js';
import { switchesFormat } from '../wordle/storage/settings.js';

/** A stored format whose values are only ever handed back to it. */
export type AnyFormat = StoredFormat<unknown>;

/** Lets formats of different values share a list. */
export function anyFormat<Value>(format: StoredFormat<Value>): AnyFormat {
  return format as AnyFormat;
}

/** Every format that the games store. A test fails if a `storage` folder has one that is not here. */
export function gameFormats(): AnyFormat[] {
  return [
    anyFormat(preferencesFormat()),
    anyFormat(resultFormat),
    anyFormat(gameFormat),
    anyFormat(reviewFormat),
    anyFormat(cluesFormat),
    anyFormat(switchesFormat()),
    anyFormat(scoresFormat()),
    anyFormat(bestsFormat()),
    anyFormat(snakeSettingsFormat()),
    anyFormat(createSaveFormat()),
    anyFormat(createRunFormat()),
    anyFormat(recordFormat()),
    anyFormat(fieldGuideFormat()),
    anyFormat(choicesFormat()),
    anyFormat(lastModeFormat()),
    anyFormat(looksFormat()),
    anyFormat(portraitFormat()),
    anyFormat(savedGameFormat()),
    anyFormat(bestTimeFormat()),
    anyFormat(deckMemoryFormat()),
    anyFormat(optionsFormat()),
    anyFormat(ticketsFormat()),
  ];
}
