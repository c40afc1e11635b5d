// The maker's part in the home page's backup, which loads it only when it is used.
export { restoreWork, splitBackup } from '@sprout-arcade/maker/storage';
export { workStore } from './work-store.js';
