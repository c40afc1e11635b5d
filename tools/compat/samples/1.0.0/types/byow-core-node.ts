import type { Options, SaveStore, Tile } from '@sprout-arcade/byow-core';
import type { createFileStore, getWorldFromInput } from '@sprout-arcade/byow-core/node';
import type { Reads } from '../support/shapes.js';

export type Values = [
  Reads<typeof createFileStore, (file?: string, warn?: (message: string) => void) => SaveStore>,
  Reads<typeof getWorldFromInput, (input: string, options?: Options) => Tile[][]>,
];
