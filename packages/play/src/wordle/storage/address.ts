import { findLanguage } from '../control/language.js';
import { MODE_NAMES, USUAL_LENGTH, type ModeChoice } from '../control/mode.js';

function queryOf(mode: ModeChoice): string[] {
  if (mode.kind === 'practice') return ['mode=practice', `length=${mode.length}`];
  if (mode.kind !== 'daily') return [`mode=${mode.kind}`];
  return mode.day === undefined ? [] : [`day=${mode.day}`];
}

/** A mode's address in the web app. A challenge is in the fragment, which no server sees. */
export function pathOf(mode: ModeChoice): string {
  if (mode.kind === 'challenge') return `/wordle#challenge=${mode.code}`;
  const query = [...queryOf(mode), ...(mode.language ? [`lang=${mode.language}`] : [])].join('&');
  return query ? `/wordle?${query}` : '/wordle';
}

/** The mode at an address, or at its query and fragment. One that names none is today's word. */
export function modeAt(address: string): ModeChoice {
  // A link at the end of a sentence comes with its punctuation, which no field's value has.
  const field = (key: string): string | undefined =>
    new RegExp(`[?&#]${key}=([\\w-]*)`).exec(address)?.[1];
  const [code, name, day, tag] = ['challenge', 'mode', 'day', 'lang'].map(field);
  const kind = MODE_NAMES.find((known) => known === name);
  const language = findLanguage(tag);
  if (code !== undefined) return { kind: 'challenge', code };
  if (kind === 'practice')
    return { kind, length: Number(field('length') ?? USUAL_LENGTH), language };
  if (kind && kind !== 'daily' && kind !== 'challenge') return { kind, language };
  return day ? { kind: 'daily', day: Number(day), language } : { kind: 'daily', language };
}
