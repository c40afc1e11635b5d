import type { TextStorage } from '../host.js';
import type { Changes } from './plan.js';

/**
 * Stores some changes. If storage refuses any, all is put back, and this throws. It returns a
 * function that does the same, for a caller whose own part of the import then fails.
 */
export function applyChanges(storage: TextStorage, changes: Changes): () => void {
  const earlierTexts: [name: string, text: string | undefined][] = [];

  function put(name: string, text: string | undefined): void {
    if (text === undefined) storage.remove(name);
    else storage.write(name, text);
  }

  function undo(): void {
    for (const [name, text] of earlierTexts.splice(0).reverse()) put(name, text);
  }

  try {
    for (const [name, text] of Object.entries(changes)) {
      const earlier = storage.read(name) ?? undefined;
      put(name, text);
      earlierTexts.push([name, earlier]);
    }
  } catch (error) {
    undo();
    throw error;
  }
  return undo;
}
