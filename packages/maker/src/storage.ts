// The stored work without the engine, for the home page's backup and for One Match.
export { restoreWork, splitBackup } from './storage/backup.js';
export { createWorkStore, ITEMS } from './storage/work-store.js';
