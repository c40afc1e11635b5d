import type { PictureCodec } from '@sprout-arcade/dobble-print/maker';
import type { Language } from '@sprout-arcade/locales';
import type { Host } from '@sprout-arcade/play';
import type { WorkStore } from '../storage/work-store.js';
import type { RunTask } from './run-task.js';

/** All that the maker needs from the browser, or the test, that it runs in. */
export interface MakerHost extends Pick<Host, 'newSeed' | 'report'> {
  readonly store: WorkStore;
  readonly codec: PictureCodec;
  readonly runTask: RunTask;
  /** The language in which pictures are named and the rules sheet is printed. */
  readonly language: () => Language;
  /** Hands the user a file to keep. */
  readonly download: (name: string, content: BlobPart, type: string) => void;
}
