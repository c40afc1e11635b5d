import { preferences } from './player.js';

/** Rings the terminal's bell, which is all the sound that it has, unless sound is off. */
export function ringBell(): void {
  if (preferences.getState().sound) process.stdout.write('\x07');
}
