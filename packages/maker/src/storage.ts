// The stored work without the controller, for backups and for One Match.
export { isMakersItem, makerFormats } from './storage/backup.js';
export { createWorkStore, ITEMS } from './storage/work-store.js';
