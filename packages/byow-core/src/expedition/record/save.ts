import { kindsOf } from '../../content/definition.js';
import { HEROES } from '../../content/expedition/heroes.js';
import { DIRECTIONS } from '../../map/direction.js';
import { isWithin } from '../../map/grid.js';
import { ensure, fields, integer, oneOf, text } from '../../save/readers.js';
import { RULES_VERSION } from '../rules/actions.js';
import type { Aim, Run } from '../run.js';
import { playMoves, writeMoves } from './moves.js';

/** A run, or why it cannot be opened: it is not whole, or a later release wrote it. */
export type RunReading = { readonly value: Run } | { readonly fault: 'damaged' | 'newer' };

/** The name of the file, or stored text, that `:Q` writes and `L` reads. */
export const RUN_SAVE_NAME = 'byow-expedition.txt';

const FORMAT = 'byow-expedition';
/** The layout of a save. Every release must open every layout before its own. */
const FORMAT_VERSION = 1;

/** A run as indented JSON. It holds no state and no score: both are worked out from the moves. */
export function stringifyRun({ setup, log, heading, showsAll, aim }: Run): string {
  const head = { format: FORMAT, version: FORMAT_VERSION, rules: RULES_VERSION };
  const moves = { actions: log.length, moves: writeMoves(log) };
  return `${JSON.stringify({ ...head, ...setup, ...moves, heading, showsAll, aim }, null, 1)}\n`;
}

const readFlag = oneOf([true, false]);
const readHead = fields({ format: oneOf([FORMAT]), version: integer(1) });
const readRules = fields({ rules: integer(1) });
const readAim = fields({ slot: integer(), at: fields({ x: integer(), y: integer() }) });
const readBody = fields({
  seed: text(/^\d+$/),
  hero: oneOf(kindsOf(HEROES)),
  level: integer(1),
  isRelaxed: readFlag,
  actions: integer(),
  moves: text(/^/),
  heading: oneOf(DIRECTIONS),
  showsAll: readFlag,
  aim: (value): Aim | null => (value === null ? null : readAim(value)),
});

function readSave(save: unknown): RunReading {
  if (readHead(save).version > FORMAT_VERSION) return { fault: 'newer' };
  if (readRules(save).rules > RULES_VERSION) return { fault: 'newer' };
  const { actions, moves, heading, showsAll, aim, ...setup } = readBody(save);
  const run = playMoves(setup, moves, actions);
  ensure(setup.isRelaxed || !showsAll);
  ensure(!aim || (Boolean(run.state.pack[aim.slot]) && isWithin(run.state.grid, aim.at)));
  return { value: { ...run, heading, showsAll, aim } };
}

/** Reads what `stringifyRun` wrote, by playing every move again. It never throws. */
export function parseRun(saved: string): RunReading {
  try {
    return readSave(JSON.parse(saved));
  } catch {
    return { fault: 'damaged' };
  }
}
