import { join } from 'node:path';
import { SAVE_NAME, worldToText, type Tile } from '@sprout-arcade/byow-core';
import { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { dataFolder } from '../data-folder.js';
import { errorLine, InputError } from '../failure.js';

function worldOf(keys: string): Tile[][] {
  const store = createFileStore(join(dataFolder(), SAVE_NAME), (warning) =>
    process.stderr.write(errorLine(warning)),
  );
  try {
    return getWorldFromInput(keys, { store });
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
