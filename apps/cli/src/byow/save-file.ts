import { join } from 'node:path';
import { SAVE_NAME } from '@sprout-arcade/byow-core';
import { dataFolder } from '../data-folder.js';

/** The file that `:Q` writes and `L` reads. */
export function saveFile(): string {
  return join(dataFolder(), SAVE_NAME);
}
