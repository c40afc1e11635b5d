import type { Host } from '../../host.js';
import type { Store } from '../../store.js';
import { mostPlayedLanguage } from '../storage/daily-game.js';
import type { WordleSettings } from '../storage/settings.js';
import { findLanguage, type GameLanguage } from './language.js';

/** The language of the words that a player gets without asking for one. */
interface UsualLanguage {
  /** It lists the stored results, so it is too slow to call at every key. */
  readonly find: () => GameLanguage;
  /** Whether the setting or the interface has changed since it was last found. */
  readonly hasChanged: () => boolean;
}

/**
 * The player's choice comes first. Then come the daily words already played, so that a streak
 * survives a change of interface, and last the interface's language.
 */
export function createUsualLanguage(
  host: Host,
  settings: Store<WordleSettings>,
  interfaceLanguage: () => string = () => 'en',
): UsualLanguage {
  const causes = (): string => [settings.getState().language, interfaceLanguage()].join();
  let known = causes();
  return {
    find() {
      known = causes();
      const kept = settings.getState().language ?? mostPlayedLanguage(host);
      return kept ?? findLanguage(interfaceLanguage()) ?? 'en';
    },
    hasChanged: () => known !== causes(),
  };
}
