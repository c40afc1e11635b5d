import { join } from 'node:path';
import { SAVE_NAME, worldToText, type Game, type Tile } from '@sprout-arcade/byow-core';
import { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { openSaves } from '@sprout-arcade/play/byow';
import { dataFolder } from '../data-folder.js';
import { errorLine, InputError } from '../failure.js';
import { createHost } from '../host.js';

function worldOf(keys: string): Tile[][] {
  const file = createFileStore(join(dataFolder(), SAVE_NAME), (warning) =>
    process.stderr.write(errorLine(warning)),
  );

  function save(game: Game): void {
    // The file store says what is wrong with an unreadable save, and this host need not repeat it.
    if (!openSaves(createHost(() => undefined)).makeRoom(0, game))
      throw new Error('could not save, as the earlier save could not be kept. It is unchanged.');
    file.save(game);
  }

  try {
    return getWorldFromInput(keys, { store: { ...file, save } });
  } catch (error) {
    throw new InputError((error as Error).message, { cause: error });
  }
}

/** Prints the world that some keys lead to. Keys that just leave, like `L` with no save, print none. */
export function runKeys(keys: string, { json }: { readonly json?: boolean }): void {
  const text = worldToText(worldOf(keys));
  if (json) console.log(JSON.stringify({ rows: text === '' ? [] : text.split('\n') }));
  else if (text !== '') console.log(text);
}
