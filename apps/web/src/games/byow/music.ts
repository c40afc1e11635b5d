import type { Look } from '@sprout-arcade/play/byow';
import type { Tone } from '../../shell/sound.js';

/** The parts of a game that the music depends on. */
export interface Mood {
  readonly look: Look;
  readonly depth: number;
  readonly isHunted: boolean;
}

/** The length of a quaver. A bar has eight. */
export const QUAVER_MS = 300;

/** Each look's key note, its scale in semitones, and the waveform of its tune. */
const KEYS: Readonly<Record<Look, { hertz: number; scale: number[]; wave: Tone['wave'] }>> = {
  cellar: { hertz: 220, scale: [0, 2, 3, 5, 7, 8, 10], wave: 'triangle' },
  grove: { hertz: 262, scale: [0, 2, 4, 5, 7, 9, 10], wave: 'triangle' },
  frost: { hertz: 330, scale: [0, 2, 3, 5, 7, 9, 10], wave: 'sine' },
  ember: { hertz: 196, scale: [0, 1, 3, 5, 7, 8, 10], wave: 'triangle' },
};

/** For each bar, the degree of its chord, and its tune: a digit is a degree, and a dash holds. */
const BARS = [
  [0, '4--2-34-'],
  [-2, '5--4-2--'],
  [2, '4--6-76-'],
  [-1, '3-----1-'],
  [0, '2--4-79-'],
  [-2, '7--5-4--'],
  [3, '5-3-2-3-'],
  [4, '4-------'],
  [3, '7-5-7-9-'],
  [0, '7---4---'],
  [-2, '5-4-2-4-'],
  [-1, '6---8---'],
  [0, '7--4-23-'],
  [3, '5--3-2--'],
  [-1, '1--3-1--'],
  [0, '0-------'],
] as const;

/** The notes that start on a quaver. Each floor is a semitone lower, and a hunt adds a pulse. */
export function musicAt(quaver: number, { look, depth, isHunted }: Mood): Tone[] {
  const { hertz, scale, wave } = KEYS[look];
  const [chord, tune] = BARS[Math.floor(quaver / 8) % BARS.length] ?? BARS[0];
  const step = quaver % 8;
  const pitch = (degree: number): number => {
    const semitones = 12 * Math.floor(degree / 7) + (scale.at(degree % 7) ?? 0) - (depth - 1);
    return hertz * 2 ** (semitones / 12);
  };
  const sung = Number.parseInt(tune.charAt(step));

  const tones: Tone[] = [];
  if (!Number.isNaN(sung)) tones.push({ hertz: pitch(sung), ms: 2200, wave, volume: 0.3 });
  if (step % 2 === 0) {
    const broken = chord + ([0, 4, 7, 4][step / 2] ?? 0);
    tones.push({ hertz: pitch(broken - 7), ms: step ? 1500 : 4000, wave: 'sine', volume: 0.3 });
  }
  if (isHunted) {
    const pulse: Tone = { hertz: pitch(chord - 7), ms: 160, wave: 'square', volume: 0.12 };
    tones.push(pulse, { ...pulse, delayMs: QUAVER_MS / 2 });
  }
  return tones;
}
