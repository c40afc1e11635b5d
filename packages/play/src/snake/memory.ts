import type { Host } from '../host.js';
import { mergeScores, openHighScores, withScore, type HighScore } from './high-scores.js';
import { DEFAULT_SETTINGS, openSettings, type Settings } from './settings.js';

/** What Sprouthon keeps between visits. Each write starts from storage, which other tabs share. */
export interface Memory {
  readonly settings: () => Settings;
  readonly choose: (changes: Partial<Settings>) => void;
  /** The high scores as they are now, those of other tabs included. */
  readonly scores: () => readonly HighScore[];
  /** Enters a finished game, and says whether it set a record. */
  readonly enter: (game: HighScore) => boolean;
}

/** Opens the settings and high scores. Where storage fails, they last until the game is left. */
export function openMemory(host: Host): Memory {
  const settingsSlot = openSettings(host);
  const scoresSlot = openHighScores(host);
  let settings = { ...DEFAULT_SETTINGS, ...settingsSlot.load() };
  let known: readonly HighScore[] = [];

  function choose(changes: Partial<Settings>): void {
    settings = { ...settings, ...changes };
    settingsSlot.save({ ...settingsSlot.peek(), ...changes });
  }

  function scores(): readonly HighScore[] {
    known = mergeScores(scoresSlot.load(), known);
    return known;
  }

  function enter(game: HighScore): boolean {
    const before = scores();
    known = withScore(before, game);
    if (known !== before) scoresSlot.save(known);
    return known !== before;
  }

  return { settings: () => settings, choose, scores, enter };
}
