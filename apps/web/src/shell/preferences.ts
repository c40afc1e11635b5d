import { createPreferences } from '@sprout-arcade/play';
import { host } from './host.js';

/** The settings that hold in every game. */
export const preferences = createPreferences(host, navigator.languages);
