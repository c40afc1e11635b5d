import { randomInt } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { createTranslator } from '@sprout-arcade/locales';
import { arcadeMessages } from '@sprout-arcade/locales/arcade';
import type { Host, StorageProblem } from '@sprout-arcade/play';
import { dataFolder } from './data-folder.js';
import { renameFile } from './rename-file.js';
import { replaceFile } from './replace-file.js';

/** This computer, as controllers see it. Each stored name is a file in the data folder. */
export function createHost(report: Host['report']): Host {
  const folder = dataFolder();
  const path = (name: string): string => join(folder, name);
  return {
    storage: {
      read: (name) =>
        statSync(path(name), { throwIfNoEntry: false }) ? readFileSync(path(name), 'utf8') : null,
      write(name, text) {
        mkdirSync(dirname(path(name)), { recursive: true });
        replaceFile(path(name), text);
      },
      remove: (name) => rmSync(path(name), { force: true }),
      list: (inner) =>
        statSync(path(inner), { throwIfNoEntry: false })
          ? readdirSync(path(inner), { recursive: true, encoding: 'utf8' }).map((file) =>
              join(inner, file).replaceAll(sep, '/'),
            )
          : [],
      rename: (name, newName) => renameFile(path(name), path(newName)),
    },
    now: () => Date.now(),
    newSeed: () => randomInt(2 ** 32),
    report,
  };
}

/** A storage problem in words, with the whole path of a file that was set aside. */
export function describeProblem(
  problem: StorageProblem,
  t = createTranslator(arcadeMessages),
): string {
  const keptAs = 'keptAs' in problem ? join(dataFolder(), problem.keptAs) : '';
  return t(`storage.${problem.code}`, { keptAs });
}
