import { readLink, type Run, type RunReading } from '@sprout-arcade/byow-core/expedition';
import type { Host } from '../../../host.js';
import { openSlot, type Slot } from '../../../slot.js';
import { listRuns, timeForNewRun, type RunItem } from '../../storage/run-items.js';
import { continuesRun, createRunFormat, HISTORY_FOLDER, unfinishedName } from './run-format.js';
import { recordFormat, recordName, recordOf, type RunRecord } from './run-record.js';

/** A run in the history, and when it came there. */
export interface KeptRun extends RunItem {
  readonly record: RunRecord;
}

/** Every run that has ended, and every one that another displaced. Nothing here throws. */
export interface History {
  /** Their names, newest first. */
  readonly items: () => RunItem[];
  readonly count: () => number;
  /** Some of the runs, counted from the newest. Any that cannot be read is set aside. */
  readonly range: (first: number, length: number) => KeptRun[];
  readonly inWorld: (seed: string) => KeptRun[];
  readonly finished: () => KeptRun[];
  /** A run, played again from its moves. */
  readonly open: (name: string) => RunReading;
  /** Adds a run, unless it is here already. False, and reported, if storage refuses. */
  readonly keep: (run: Run) => boolean;
  /** The name under which exactly this run is kept, if it is. */
  readonly nameOf: (run: Run) => string | undefined;
  /** Removes the unfinished runs that a run continues, now that it is stored elsewhere. */
  readonly removeStagesOf: (run: Run) => void;
  readonly remove: (name: string) => void;
}

const isRecord = (name: string): boolean => name.endsWith('.json');

/** Opens the history of expeditions. */
export function openHistory(host: Host): History {
  const records = recordFormat();
  /** Each keeps the run that it last read, since reading one plays all its moves. */
  const runSlots = new Map<string, Slot<Run>>();
  const recordSlot = (name: string): Slot<RunRecord> => openSlot(host, name, records);
  const items = (): RunItem[] => listRuns(host, HISTORY_FOLDER);

  function runSlot(name: string): Slot<Run> {
    const slot = runSlots.get(name) ?? openSlot(host, name, createRunFormat());
    runSlots.set(name, slot);
    return slot;
  }

  function read(item: RunItem): KeptRun[] {
    const run = isRecord(item.name) ? null : runSlot(item.name).load();
    const record = isRecord(item.name) ? recordSlot(item.name).load() : run && recordOf(run);
    return record ? [{ ...item, record }] : [];
  }

  const itemsIn = (seed: string): RunItem[] => items().filter((item) => item.seed === seed);
  const inWorld = (seed: string): KeptRun[] => itemsIn(seed).flatMap(read);

  function nameOf(run: Run): string | undefined {
    const { link } = recordOf(run);
    return inWorld(run.setup.seed).find(({ record }) => record.link === link)?.name;
  }

  function keep(run: Run): boolean {
    if (nameOf(run)) return true;
    const [record, at] = [recordOf(run), timeForNewRun(host, HISTORY_FOLDER)];
    return record.ending
      ? recordSlot(recordName(record, at)).save(record)
      : runSlot(unfinishedName(run, at)).save(run);
  }

  function open(name: string): RunReading {
    if (isRecord(name)) return readLink(recordSlot(name).load()?.link ?? '');
    const value = runSlot(name).load();
    return value ? { value } : { fault: 'damaged' };
  }

  function remove(name: string): void {
    (isRecord(name) ? recordSlot(name) : runSlot(name)).clear();
    runSlots.delete(name);
  }

  function removeStagesOf(run: Run): void {
    for (const { name } of itemsIn(run.setup.seed)) {
      const stage = isRecord(name) ? null : runSlot(name).peek();
      if (stage && continuesRun(run, stage)) remove(name);
    }
  }

  return {
    items,
    count: () => items().length,
    range: (first, length) =>
      items()
        .slice(first, first + length)
        .flatMap(read),
    inWorld,
    finished: () =>
      items()
        .filter(({ name }) => isRecord(name))
        .flatMap(read),
    open,
    keep,
    nameOf,
    removeStagesOf,
    remove,
  };
}
