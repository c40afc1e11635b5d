import { join } from 'node:path';
import { SAVE_NAME, worldToText, type Game } from '@sprout-arcade/byow-core';
import {
  getRunFromInput,
  RUN_SAVE_NAME,
  summaryOf,
  tilesOf,
  viewOf,
  writeLink,
  type Run,
} from '@sprout-arcade/byow-core/expedition';
import { createFileStore, createRunStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { openSaves } from '@sprout-arcade/play/byow';
import { openExpeditionSaves } from '@sprout-arcade/play/byow/expedition';
import { dataFolder } from '../data-folder.js';
import { errorLine, InputError } from '../failure.js';
import { createHost } from '../host.js';

/** The world as text, and whatever else `--json` tells of it. */
interface Result {
  readonly text: string;
  readonly details?: object;
}

const NOT_KEPT = 'could not save, as the earlier save could not be kept. It is unchanged.';

function warn(warning: string): void {
  process.stderr.write(errorLine(warning));
}

function runClassic(keys: string): Result {
  const file = createFileStore(join(dataFolder(), SAVE_NAME), warn);

  function save(game: Game): void {
    // The file store says what is wrong with an unreadable save, and this host need not repeat it.
    if (!openSaves(createHost(() => undefined)).makeRoom(0, game)) throw new Error(NOT_KEPT);
    file.save(game);
  }

  return { text: worldToText(getWorldFromInput(keys, { store: { ...file, save } })) };
}

function runExpedition(keys: string): Result {
  const file = createRunStore(join(dataFolder(), RUN_SAVE_NAME), warn);

  function save(saved: Run): void {
    if (!openExpeditionSaves(createHost(() => undefined)).makeRoom(saved))
      throw new Error(NOT_KEPT);
    file.save(saved);
  }

  const run = getRunFromInput(keys, { ...file, save });
  if (!run) return { text: '' };
  const { hero, pack, oil, isLanternLit, creatures, things, threats, offer } = viewOf(run);
  const screen = { hero, pack, oil, isLanternLit, creatures, things, threats, offer, aim: run.aim };
  return {
    text: worldToText(tilesOf(run)),
    details: { ...screen, summary: summaryOf(run), link: writeLink(run) },
  };
}

const MODES = { classic: runClassic, expedition: runExpedition };

/** The flags of `arcade byow run`. */
export interface RunFlags {
  readonly json?: boolean;
  readonly mode: keyof typeof MODES;
}

function resultOf(keys: string, mode: RunFlags['mode']): Result {
  try {
    return MODES[mode](keys);
  } catch (error) {
    throw new InputError((error as Error).message, { cause: error });
  }
}

/** Prints the world that some keys lead to. Keys that just leave, like `L` with no save, print none. */
export function runKeys(keys: string, { json, mode }: RunFlags): void {
  const { text, details } = resultOf(keys, mode);
  if (json) console.log(JSON.stringify({ rows: text === '' ? [] : text.split('\n'), ...details }));
  else if (text !== '') console.log(text);
}
