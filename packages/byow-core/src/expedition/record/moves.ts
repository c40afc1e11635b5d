import { ensure } from '../../save/readers.js';
import type { Action } from '../rules/actions.js';
import { createRun, MOST_ACTIONS, perform, type Run } from '../run.js';
import type { Setup } from '../setup.js';
import { actionOf, MOST_SLOTS, PLAIN_MOVES } from './log.js';

// Saves and links hold a log in the digits of base64url. One digit is up to eight steps in one direction,
// or any other action. A throw or a planting is followed by two more, for its x and y.

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const LONGEST_WALK = 8;

/** What each digit stands for, in a log's own characters. Casts have the digits after these. */
const PHRASES = Array.from(PLAIN_MOVES).flatMap((move) =>
  actionOf(move).type === 'step'
    ? Array.from({ length: LONGEST_WALK }, (_, index) => move.repeat(index + 1))
    : [move],
);

/** A log as text that is safe anywhere in a URL. */
export function writeMoves(log: string): string {
  let text = '';
  for (let index = 0; index < log.length;) {
    const phrase = PHRASES.findLastIndex((each) => log.startsWith(each, index));
    const action = actionOf(log.charAt(index));
    const digits =
      'at' in action
        ? [
            PHRASES.length + (action.type === 'plant' ? MOST_SLOTS : 0) + action.slot,
            action.at.x,
            action.at.y,
          ]
        : [phrase];
    text += digits.map((digit) => DIGITS.charAt(digit)).join('');
    index += PHRASES[phrase]?.length ?? 1;
  }
  return text;
}

function readMoves(text: string): Action[] {
  ensure(text.length <= 3 * MOST_ACTIONS && /^[\w-]*$/.test(text));
  const digits = Array.from(text, (digit) => DIGITS.indexOf(digit)).reverse();
  const actions: Action[] = [];
  for (let digit = digits.pop(); digit !== undefined; digit = digits.pop()) {
    const verb = digit - PHRASES.length;
    if (verb < 0) {
      actions.push(...Array.from(PHRASES[digit] ?? '', actionOf));
      continue;
    }
    const at = { x: digits.pop() ?? NaN, y: digits.pop() ?? NaN };
    ensure(verb < 2 * MOST_SLOTS);
    actions.push({ type: verb < MOST_SLOTS ? 'throw' : 'plant', slot: verb % MOST_SLOTS, at });
  }
  ensure(actions.length <= MOST_ACTIONS);
  return actions;
}

/** Plays what `writeMoves` wrote. Throws unless there are that many actions, and the rules allow each. */
export function playMoves(setup: Setup, text: string, count: number): Run {
  const actions = readMoves(text);
  ensure(actions.length === count);
  return actions.reduce((run, action) => {
    const next = perform(run, action).run;
    ensure(next !== run);
    return next;
  }, createRun(setup));
}
