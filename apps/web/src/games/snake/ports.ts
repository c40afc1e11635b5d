import { connectWorker } from '@sprout-arcade/play';
import type { SnakePorts, SnakeSound } from '@sprout-arcade/play/snake';
import { download } from '../../shell/download.js';
import { arpeggio, playSound, type Tone } from '../../shell/sound.js';
import { threadOf } from '../../shell/worker-thread.js';

/** An apple has a note for each point that it is worth. */
const SOUNDS: Readonly<Record<SnakeSound, readonly Tone[]>> = {
  red: arpeggio(45, 523, 659, 784),
  orange: arpeggio(45, 523, 659),
  yellow: arpeggio(45, 523),
  taken: [{ hertz: 262, toHertz: 220, ms: 110, volume: 0.6 }],
  aged: [{ hertz: 392, toHertz: 294, ms: 200, wave: 'sine', volume: 0.8 }],
  portal: [{ hertz: 300, toHertz: 1200, ms: 160, wave: 'sine', volume: 0.7 }],
  stopped: [{ hertz: 165, toHertz: 110, ms: 130 }],
  lost: arpeggio(150, 392, 330, 262),
  count: [{ hertz: 440, ms: 140, wave: 'sine' }],
  won: arpeggio(120, 523, 659, 784, 1047, 784, 1047),
  crashed: [{ hertz: 196, toHertz: 49, ms: 450, wave: 'sawtooth', volume: 0.7 }],
};

/** The browser's workers, speakers and downloads, as Sprouthon's controller asks for them. */
export const ports: SnakePorts = {
  startPlanner() {
    const worker = new Worker(new URL('./plan-worker.ts', import.meta.url), { type: 'module' });
    return connectWorker(threadOf(worker));
  },
  play: (sound) => playSound(SOUNDS[sound]),
  save: ({ name, text }) => download(name, text, 'application/json'),
};
