import { worldToText, type Tile } from '@sprout-arcade/byow-core';
import { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import { errorLine, InputError } from '../failure.js';
import { saveFile } from './save-file.js';

function worldOf(keys: string): Tile[][] {
  // The store warns when it sets an unreadable save aside in order to write a new one.
  process.removeAllListeners('warning');
  process.on('warning', ({ message }) => process.stderr.write(errorLine(message)));
  try {
    return getWorldFromInput(keys, { store: createFileStore(saveFile()) });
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
