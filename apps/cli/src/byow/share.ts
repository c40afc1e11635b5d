import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { stringifyRun, type Run } from '@sprout-arcade/byow-core/expedition';
import type { ExpeditionTranslate } from '@sprout-arcade/locales/expedition';
import { findIntent } from '@sprout-arcade/play';
import { panelItem, type Panel } from '@sprout-arcade/play/byow';
import {
  screenOf,
  sharedFileName,
  type ExpeditionController,
} from '@sprout-arcade/play/byow/expedition';

const SAVE = { keys: ['s'], intent: ['S'], label: 'share.file' } as const;

/** The terminal's part of the card for sharing: a run as a file in the current folder. */
export interface RunSaver {
  /** Takes a key, and says whether it saved the run, or tried to. */
  readonly press: (key: string) => boolean;
  /** The card, with the choice to save and the outcome of it. */
  readonly extend: (panel: Panel<string>) => Panel<string>;
}

/** Never writes over another file, but takes the same run's as done. */
function saveRun(run: Run, t: ExpeditionTranslate): string {
  const [name, text] = [resolve(sharedFileName(run)), stringifyRun(run)];
  try {
    if (!existsSync(name) || readFileSync(name, 'utf8') !== text)
      writeFileSync(name, text, { flag: 'wx' });
    return t('share.saved', { name });
  } catch (error) {
    return t('share.failed', { name, reason: (error as NodeJS.ErrnoException).code ?? '' });
  }
}

/** Opens a saver for whichever run a controller shows. */
export function createRunSaver(controller: ExpeditionController, t: ExpeditionTranslate): RunSaver {
  let last: { readonly run: Run; readonly outcome: string } | null = null;
  return {
    press(key) {
      const state = controller.getState();
      if (!state.run || screenOf(state) !== 'share' || !findIntent([SAVE], key)) return false;
      last = { run: state.run, outcome: saveRun(state.run, t) };
      return true;
    },
    extend: (panel) => ({
      ...panel,
      body: last?.run === controller.getState().run ? [...panel.body, last.outcome] : panel.body,
      items: [panelItem(SAVE, t), ...panel.items],
    }),
  };
}
