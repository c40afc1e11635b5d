import { createPreferences, type Host } from '@sprout-arcade/play';

/** Rings the terminal's bell, which is all the sound that it has, unless sound is off. */
export function ringBell(host: Host): void {
  if (createPreferences(host).getState().sound) process.stdout.write('\x07');
}
