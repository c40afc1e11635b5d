import type { Game } from '../game.js';
import { beginHistory, lineOf, type Checkpoint, type History } from '../engine/history.js';
import { RULES_VERSION } from '../rules/actions.js';
import { findSeedFault } from '../seed.js';
import type { State } from '../state.js';
import { ensure, fields, integer, list, text } from './readers.js';
import { readSnapshot, snapshotOf } from './snapshot.js';

/** A save's game, or why it cannot be opened: it is not a whole save, or a later release wrote it. */
export type SaveReading = { readonly value: Game } | { readonly fault: 'damaged' | 'newer' };

/** The name of the file, or stored text, that `:Q` writes and `L` reads. */
export const SAVE_NAME = 'byow-save.txt';

/** The layout of a save. Every release must open every layout before its own. */
const FORMAT_VERSION = 1;

/** The latest checkpoints that a save keeps, besides the first. Two make the next few hundred undos quick. */
const CHECKPOINTS_KEPT = 2;

/** A game as plain text: indented JSON, in which the map can be read. */
export function stringifySave({ seed, keys, state, history }: Game): string {
  const [origin, ...later] = history.checkpoints;
  const checkpoints = [origin, ...later.slice(-CHECKPOINTS_KEPT)].map((checkpoint) => ({
    at: checkpoint.at,
    snapshot: snapshotOf(checkpoint.state),
  }));
  const save = {
    version: FORMAT_VERSION,
    rules: RULES_VERSION,
    seed,
    keys,
    snapshot: snapshotOf(state),
    history: { start: history.start, checkpoints },
  };
  return `${JSON.stringify(save, null, 1)}\n`;
}

const readVersion = fields({ version: integer(1) });
const readRules = fields({ rules: integer() });
const readPresent = fields({ seed: text(/^\d+$/), keys: text(/^[ -~]*$/), snapshot: readSnapshot });
const readPast = fields({
  history: fields({
    start: integer(),
    checkpoints: list(fields({ at: integer(), snapshot: readSnapshot })),
  }),
});

function readHistory(save: unknown, keys: string): History<State> {
  const { start, checkpoints } = readPast(save).history;
  const line = lineOf(keys.slice(start));
  const read = checkpoints.map(({ at, snapshot }): Checkpoint<State> => ({ at, state: snapshot }));
  const [origin, ...later] = read;
  ensure(start <= keys.length && origin?.at === 0);
  ensure(later.every(({ at }, index) => at > (read[index]?.at ?? 0) && at <= line.length));
  return { start, line, checkpoints: [origin, ...later], recent: [] };
}

function readSave(save: unknown): SaveReading {
  if (readVersion(save).version > FORMAT_VERSION) return { fault: 'newer' };
  const { rules } = readRules(save);
  if (rules > RULES_VERSION) return { fault: 'newer' };

  const { seed, keys, snapshot: state } = readPresent(save);
  ensure(findSeedFault(seed) === null);
  // Under other rules the keys would lead elsewhere. They are kept, but history starts afresh.
  const history =
    rules < RULES_VERSION ? beginHistory(state, keys.length) : readHistory(save, keys);
  return { value: { seed, keys, state, history } };
}

/** Reads and checks what `stringifySave` wrote, in this release or any before it. It never throws. */
export function parseSave(saved: string): SaveReading {
  try {
    return readSave(JSON.parse(saved));
  } catch {
    return { fault: 'damaged' };
  }
}
