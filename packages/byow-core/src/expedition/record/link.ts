import { kindsOf } from '../../content/definition.js';
import { HEROES } from '../../content/expedition/heroes.js';
import { RULES_VERSION } from '../rules/actions.js';
import type { Run } from '../run.js';
import { playMoves, writeMoves } from './moves.js';
import type { RunReading } from './save.js';

/** Rules version, seed, hero's key with the level and `Y` if relaxed, moves, and the count of actions. */
const CODE = /^\W*(\d+)\.(\d+)\.([A-Z])(\d)(Y?)\.([\w-]*)\.(\d+)\W*$/;

/** A run as the code that a link carries. It is safe anywhere in a URL, and ends with a digit. */
export function writeLink({ setup, log }: Run): string {
  const { seed, hero, level, isRelaxed } = setup;
  const choices = `${HEROES[hero].key}${level}${isRelaxed ? 'Y' : ''}`;
  return [RULES_VERSION, seed, choices, writeMoves(log), log.length].join('.');
}

/** The run in a link's code, played again from its seed. A code that was cut short is `damaged`. */
export function readLink(code: string): RunReading {
  if (Number(/^\W*(\d+)\./.exec(code)?.[1]) > RULES_VERSION) return { fault: 'newer' };
  const [, rules, seed = '', key, level, relaxed, moves = '', count] = CODE.exec(code) ?? [];
  const hero = kindsOf(HEROES).find((kind) => HEROES[kind].key === key);
  if (!hero || Number(rules) !== RULES_VERSION) return { fault: 'damaged' };
  try {
    const setup = { seed, hero, level: Number(level), isRelaxed: relaxed === 'Y' };
    return { value: playMoves(setup, moves, Number(count)) };
  } catch {
    return { fault: 'damaged' };
  }
}
