export { GAME_IDS, type GameId } from './arcade.js';
export { portraitFormat } from './byow/storage/portrait-format.js';
export { MAX_TICKETS, ticketsFormat, type HeldTickets } from './dobble/storage/tickets-format.js';
export { jsonFormat, type Format } from './format.js';
export type { Host, StorageProblem } from './host.js';
export { findIntent, keyHints, keyName, shortcutOf, type KeyHint, type KeyTable } from './keys.js';
export { createPreferences, THEMES, type Theme } from './preferences.js';
export { readOrSetAside } from './set-aside.js';
export { createSettings, settingsFormat, type SettingsStore } from './settings.js';
export { openSlot } from './slot.js';
export { createStore, type Store } from './store.js';
export { CONFLICT, type StoredFormat } from './stored-format.js';
export {
  connectWorker,
  runTask,
  serveTask,
  type Port,
  type Task,
  type TaskWorker,
  type Thread,
} from './worker.js';
