import { preferences } from './preferences.js';

/** One note. A sound is a list of them. */
export interface Tone {
  readonly hertz: number;
  /** The pitch that it slides to by its end. */
  readonly toHertz?: number;
  readonly ms: number;
  /** How long after the start of the sound it begins. */
  readonly delayMs?: number;
  /** `triangle` by default. */
  readonly wave?: Exclude<OscillatorType, 'custom'>;
  /** From 0 to 1, and 1 by default. */
  readonly volume?: number;
}

/** Low enough for several tones at once not to clip. */
const FULL_GAIN = 0.16;
/** An exponential fade cannot reach zero. */
const SILENT_GAIN = 0.0001;
/** A tone that starts at full volume clicks. */
const ATTACK_SECONDS = 0.005;

/** A sound that the speakers were not ready for is dropped after this long, as it would mislead. */
const LATEST_START_MS = 250;
/** The events in which every browser lets a page start its audio. */
const GESTURES = ['keydown', 'pointerup', 'touchend'];

let context: AudioContext | undefined;
/** The last sound that was asked for while the audio was not running. */
let missed: { readonly tones: readonly Tone[]; readonly at: number } | undefined;

function playTone(audio: AudioContext, tone: Tone): void {
  const { hertz, toHertz = hertz, ms, delayMs = 0, wave = 'triangle', volume = 1 } = tone;
  const start = audio.currentTime + delayMs / 1000;
  const end = start + ms / 1000;

  const oscillator = new OscillatorNode(audio, { type: wave });
  oscillator.frequency.setValueAtTime(hertz, start).exponentialRampToValueAtTime(toHertz, end);
  const envelope = new GainNode(audio);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(FULL_GAIN * volume, start + ATTACK_SECONDS)
    .exponentialRampToValueAtTime(SILENT_GAIN, end);

  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}

/** Notes one after another. */
export function arpeggio(gapMs: number, ...pitches: number[]): Tone[] {
  return pitches.map((hertz, index) => ({ hertz, ms: 2.5 * gapMs, delayMs: index * gapMs }));
}

/** Plays some tones, unless sound is off or the player has not yet touched the page. */
export function playSound(tones: readonly Tone[]): void {
  if (!preferences.getState().sound || !context) return;
  // Suspended audio would keep every tone, and play them all at once when it resumed.
  if (context.state !== 'running') missed = { tones, at: performance.now() };
  else for (const tone of tones) playTone(context, tone);
}

function playMissed(): void {
  const sound = missed;
  missed = undefined;
  if (sound && performance.now() - sound.at < LATEST_START_MS) playSound(sound.tones);
}

function startAudio(): void {
  if (!preferences.getState().sound || context?.state === 'running') return;
  context ??= new AudioContext();
  // Without a sound device the games are played in silence.
  context.resume().then(playMissed, console.warn);
}

/** Starts the audio at a key or a touch. Safari allows it at no other time, and stops it for a phone call. */
export function startAudioOnGestures(): void {
  for (const gesture of GESTURES) addEventListener(gesture, startAudio, { capture: true });
}
