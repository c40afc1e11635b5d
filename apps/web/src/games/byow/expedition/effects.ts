import type { ExpeditionEvent, ExpeditionState } from '@sprout-arcade/play/byow/expedition';
import type { Tone } from '../../../shell/sound.js';
import type { FloatingNumber } from '../floating-number.js';
import { effectsOf, type Sound } from '../sound-effects.js';

/** The events that sound the same whomever they are about, each as some event of Classic does. */
const SOUNDS: Readonly<Partial<Record<ExpeditionEvent['type'], Sound>>> = {
  moved: 'moved',
  aimed: 'aimed',
  robbed: 'robbed',
  healed: 'healed',
  gathered: 'gathered',
  packed: 'gathered',
  lantern: 'switched',
  switched: 'switched',
  thrown: 'missed',
  planted: 'touched',
  bloomed: 'met',
  exploded: 'hit',
  sprung: 'failed',
  dusk: 'failed',
  unlocked: 'bought',
  offered: 'solved',
  charmed: 'blessed',
  descended: 'descended',
  undone: 'undone',
  started: 'started',
};

function soundOf(event: ExpeditionEvent): Sound | undefined {
  if (event.type === 'hurt') return event.who === 'hero' ? 'hurt' : 'hit';
  if (event.type === 'defeated') return event.who === 'hero' ? undefined : 'defeated';
  if (event.type === 'ended') return event.ending.kind === 'won' ? 'won' : 'died';
  if (event.type === 'refused') return event.reason === 'blocked' ? 'blocked' : 'refused';
  return SOUNDS[event.type];
}

/** The sound of one turn. */
export function soundsOf({ events }: ExpeditionState): Tone[] {
  return effectsOf(events.flatMap((event) => soundOf(event) ?? []).map((type) => ({ type })));
}

/** What to float over the map for one turn. */
export function numbersOf({ events }: ExpeditionState): FloatingNumber[] {
  return events.flatMap((event): FloatingNumber[] => {
    if (event.type === 'healed')
      return [{ at: event.at, text: `+${event.amount}`, kind: 'health' }];
    if (event.type !== 'hurt') return [];
    const toCreature = event.cause === 'hero' ? 'blow' : 'damage';
    return [
      { at: event.at, text: `−${event.damage}`, kind: event.who === 'hero' ? 'harm' : toCreature },
    ];
  });
}
