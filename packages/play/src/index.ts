export type { Host, StorageProblem } from './host.js';
export { findIntent, keyHints, keyName, shortcutOf, type KeyHint, type KeyTable } from './keys.js';
export { GAME_IDS, type GameId } from './arcade.js';
export {
  createTranslator,
  LANGUAGE_NAMES,
  LANGUAGES,
  type Language,
  type MessageKey,
  type Messages,
  type Translate,
} from './messages.js';
export { createPreferences, THEMES, type Theme } from './preferences.js';
export { createStore, type Store } from './store.js';
export type { WorkerLink, WorkerListeners } from './worker.js';
export { backupFormat, restoreBackup, takeBackup } from './backup.js';
export { arcadeMessages } from './messages/index.js';
