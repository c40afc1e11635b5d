import { MODE_NAMES, USUAL_LENGTH, type ModeChoice } from '../control/mode.js';

/** A mode's address in the web app. A challenge is in the fragment, which no server sees. */
export function pathOf(mode: ModeChoice): string {
  if (mode.kind === 'challenge') return `/wordle#challenge=${mode.code}`;
  if (mode.kind === 'practice') return `/wordle?mode=practice&length=${mode.length}`;
  if (mode.kind !== 'daily') return `/wordle?mode=${mode.kind}`;
  return mode.day === undefined ? '/wordle' : `/wordle?day=${mode.day}`;
}

/** The mode at an address, or at its query and fragment. One that names none is today's word. */
export function modeAt(address: string): ModeChoice {
  // A link at the end of a sentence comes with its punctuation, which no field's value has.
  const field = (key: string): string | undefined =>
    new RegExp(`[?&#]${key}=([\\w-]*)`).exec(address)?.[1];
  const [code, name, day] = ['challenge', 'mode', 'day'].map(field);
  const kind = MODE_NAMES.find((known) => known === name);
  if (code !== undefined) return { kind: 'challenge', code };
  if (kind === 'practice') return { kind, length: Number(field('length') ?? USUAL_LENGTH) };
  if (kind && kind !== 'daily' && kind !== 'challenge') return { kind };
  return day ? { kind: 'daily', day: Number(day) } : { kind: 'daily' };
}
