import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Store } from '../engine/screens.js';
import { parseRun, RUN_SAVE_NAME, stringifyRun } from '../expedition/record/save.js';
import type { Run } from '../expedition/run.js';
import { parseSave, SAVE_NAME, stringifySave } from '../save/format.js';
import type { SaveStore } from '../session.js';
import { renameFile } from './rename-file.js';

const FAULTS = { damaged: 'is damaged', newer: 'was written by a newer release' };

/** How one mode's games are written as text, and read back. */
interface SaveFormat<Saved> {
  readonly stringify: (game: Saved) => string;
  readonly parse: (text: string) => Reading<Saved>;
}

type Reading<Saved> = { readonly value: Saved } | { readonly fault: keyof typeof FAULTS };

function warnProcess(message: string): void {
  process.emitWarning(message);
}

function storeInFile<Saved>(
  { parse, stringify }: SaveFormat<Saved>,
  file: string,
  warn: (message: string) => void,
): Store<Saved> {
  const path = resolve(file);
  const sibling = (label: string): string => `${path.replace(/\.txt$/, '')}.${label}.txt`;

  function read(): Reading<Saved> | null {
    return existsSync(path) ? parse(readFileSync(path, 'utf8')) : null;
  }

  function setAside(fault: keyof typeof FAULTS): string {
    let copy = 1;
    while (existsSync(sibling(`${fault}-${copy}`))) copy++;
    const keptAs = sibling(`${fault}-${copy}`);
    renameFile(path, keptAs);
    return keptAs;
  }

  function load(): Saved | null {
    const reading = read();
    if (!reading) return null;
    if ('value' in reading) return reading.value;
    const keptAs = setAside(reading.fault);
    throw new Error(`the save ${FAULTS[reading.fault]}, so it was set aside as ${keptAs}`);
  }

  function save(game: Saved): void {
    const earlier = read();
    if (earlier && 'fault' in earlier) {
      const keptAs = setAside(earlier.fault);
      warn(`the earlier save ${FAULTS[earlier.fault]}, and is kept as ${keptAs}`);
    }

    mkdirSync(dirname(path), { recursive: true });
    // Not write-file-atomic: it overlooks a short write, which is just how a full disk shows itself.
    const draft = sibling(`draft-${crypto.randomUUID()}`);
    try {
      writeFileSync(draft, stringify(game), { flush: true });
      renameFile(draft, path);
    } catch (cause) {
      rmSync(draft, { force: true });
      const reason = (cause as Error).message;
      throw new Error(`could not save to ${path}, which is unchanged: ${reason}`, { cause });
    }
  }

  return { load, save };
}

/**
 * Keeps the save in one text file, `byow-save.txt` in the working folder by default. `warn` is told
 * when saving has to set an unreadable file aside.
 */
export function createFileStore(file = SAVE_NAME, warn = warnProcess): SaveStore {
  return storeInFile({ parse: parseSave, stringify: stringifySave }, file, warn);
}

/** Keeps an expedition as `createFileStore` keeps a game, in `byow-expedition.txt` by default. */
export function createRunStore(file = RUN_SAVE_NAME, warn = warnProcess): Store<Run> {
  return storeInFile({ parse: parseRun, stringify: stringifyRun }, file, warn);
}
