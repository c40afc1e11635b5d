import type { ByowTranslate } from '@sprout-arcade/locales/byow';
import { messageOf } from '../control/log.js';
import type { ByowEvent, ByowState } from '../control/state.js';

type Tone = 'plain' | 'good' | 'bad';

/** One line of the message log. */
export interface LogLine {
  readonly id: number;
  readonly text: string;
  readonly tone: Tone;
  readonly isFresh: boolean;
}

const GOOD: readonly ByowEvent['type'][] = [
  'defeated',
  'missed',
  'gathered',
  'healed',
  'solved',
  'blessed',
  'bought',
  'stored',
  'won',
];
const BAD: readonly ByowEvent['type'][] = ['hurt', 'aimed', 'robbed', 'failed', 'unsaved', 'died'];

function toneOf({ type }: ByowEvent): Tone {
  if (GOOD.includes(type)) return 'good';
  return BAD.includes(type) ? 'bad' : 'plain';
}

/** The message log in words, oldest first. */
export function logOf({ log }: ByowState, t: ByowTranslate): LogLine[] {
  return log.flatMap(({ id, event, isFresh }) => {
    const message = messageOf(event);
    return message ? { id, text: t(...message), tone: toneOf(event), isFresh } : [];
  });
}

/** The lines of the log that the last key or click caused. */
export function newsOf(state: ByowState, t: ByowTranslate): string[] {
  return logOf(state, t).flatMap(({ text, isFresh }) => (isFresh ? text : []));
}
