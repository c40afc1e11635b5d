import type { ByowEvent } from '@sprout-arcade/play/byow';
import { arpeggio, type Tone } from '../../shell/sound.js';

const thud = (hertz: number, ms: number, wave: Tone['wave'], volume: number): Tone[] => [
  { hertz, toHertz: hertz / 3, ms, wave, volume },
];
const delayed = (tones: Tone[]): Tone[] =>
  tones.map((tone) => ({ ...tone, delayMs: 110 + (tone.delayMs ?? 0) }));

/** Sounds are named after Classic's events. */
export type Sound = ByowEvent['type'];

/** What each event sounds like. A creature's answer comes a moment after the player's blow. */
const EFFECTS: Readonly<Partial<Record<Sound, readonly Tone[]>>> = {
  moved: thud(150, 45, 'triangle', 0.3),
  blocked: thud(90, 90, 'triangle', 0.6),
  hit: [...thud(420, 90, 'square', 0.45), ...thud(160, 130, 'triangle', 1)],
  defeated: delayed(arpeggio(45, 392, 294, 196)),
  hurt: delayed(thud(220, 220, 'sawtooth', 0.7)),
  aimed: delayed([{ hertz: 330, toHertz: 880, ms: 240, wave: 'square', volume: 0.3 }]),
  missed: delayed(thud(900, 140, 'sine', 0.4)),
  robbed: delayed(arpeggio(55, 1319, 988, 740)),
  gathered: arpeggio(55, 988, 1319),
  healed: arpeggio(70, 392, 523, 659),
  switched: [{ hertz: 700, toHertz: 1050, ms: 90, wave: 'sine' }],
  descended: arpeggio(110, 523, 392, 330, 262, 196),
  met: arpeggio(110, 440, 659),
  touched: [{ hertz: 784, ms: 260, wave: 'sine' }],
  solved: arpeggio(80, 523, 659, 784, 1047),
  failed: arpeggio(140, 311, 294, 220),
  blessed: arpeggio(70, 659, 784, 988, 1319),
  bought: arpeggio(50, 1319, 988, 1319),
  refused: thud(180, 110, 'square', 0.25),
  undone: [{ hertz: 300, toHertz: 600, ms: 90, wave: 'sine', volume: 0.5 }],
  stored: arpeggio(70, 659, 880),
  started: arpeggio(90, 262, 330, 392, 523),
  won: arpeggio(140, 523, 659, 784, 1047, 784, 1047, 1319),
  died: delayed(arpeggio(260, 330, 294, 262, 196, 131)),
};

/** The sound of one turn. Each type of event is heard once, however often it came. */
export function effectsOf(events: readonly { readonly type: Sound }[]): Tone[] {
  return [...new Set(events.map(({ type }) => type))].flatMap((type) => EFFECTS[type] ?? []);
}
