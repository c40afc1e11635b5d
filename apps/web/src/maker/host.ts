import { codec } from '@sprout-arcade/dobble-print/browser';
import { createTaskRunner, type MakerHost } from '@sprout-arcade/maker';
import { download } from '../shell/download.js';
import { host } from '../shell/host.js';
import { preferences } from '../shell/preferences.js';
import { threadOf } from '../shell/worker-thread.js';
import { workStore } from './work-store.js';

/** The browser, as the maker's controller sees it. */
export const makerHost: MakerHost = {
  newSeed: host.newSeed,
  report: host.report,
  store: workStore,
  codec,
  download,
  language: () => preferences.getState().language,
  runTask: createTaskRunner(() =>
    threadOf(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
  ),
};
