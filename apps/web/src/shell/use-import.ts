import type { Exported, ExportFault, ImportNote, Replacement } from '@sprout-arcade/play/backup';
import { useState } from 'react';
import { preferences } from './preferences.js';

/** A file that has been read. It is held so that the player can go on to replace things with it. */
interface Source {
  readonly name: string;
  readonly file: Exported;
}

/** Where an import stands. It holds no sentence, since an import may change the language. */
export type ImportState =
  | { readonly step: 'idle' | 'busy' }
  | ({ readonly step: 'failed'; readonly name: string } & (
      ExportFault | { readonly fault: 'unsaved' }
    ))
  | Done
  | (Source & {
      readonly step: 'asking';
      readonly replace: Replacement;
      readonly notes: readonly ImportNote[];
      readonly before: Done;
    });

interface Done extends Source {
  readonly step: 'done';
  readonly notes: readonly ImportNote[];
  /** Whether this device still holds anything that the file does not. */
  readonly differs: boolean;
}

interface Import {
  readonly state: ImportState;
  /** Merges a file in, which loses nothing. */
  readonly open: (file: File) => void;
  /** Works out what a replacement would lose, for the player to `confirm` or `cancel`. */
  readonly ask: (replace: Replacement) => void;
  readonly confirm: () => void;
  readonly cancel: () => void;
}

const lossesOf = (notes: readonly ImportNote[]): string[] =>
  notes.flatMap(({ kind, outcome }) => (outcome === 'replaced' ? kind : []));

/** An import's steps. `onImported` is called whenever one has been stored. */
export function useImport(onImported: () => void): Import {
  const [state, setState] = useState<ImportState>({ step: 'idle' });

  function run(name: string, work: () => Promise<ImportState>): void {
    if (state.step === 'busy') return;
    setState({ step: 'busy' });
    work().then(setState, (error: unknown) => {
      console.error(error);
      setState({ step: 'failed', name, fault: 'unsaved' });
    });
  }

  async function conclude({ name, file }: Source, notes: readonly ImportNote[]): Promise<Done> {
    preferences.refresh();
    onImported();
    const { planFor } = await import('./backup-file.js');
    const rest = await planFor(file, 'everything').catch(() => null);
    return { step: 'done', name, file, notes, differs: lossesOf(rest?.notes ?? []).length > 0 };
  }

  function open(chosen: File): void {
    const { name } = chosen;
    run(name, async () => {
      const { applyPlan, planFor, readFile } = await import('./backup-file.js');
      const file = await readFile(chosen);
      if ('fault' in file) return { step: 'failed', name, ...file };
      return conclude({ name, file }, await applyPlan(await planFor(file)));
    });
  }

  function ask(replace: Replacement): void {
    if (state.step !== 'done') return;
    run(state.name, async () => {
      const { planFor } = await import('./backup-file.js');
      const { notes } = await planFor(state.file, replace);
      return { ...state, step: 'asking', replace, notes, before: state };
    });
  }

  function confirm(): void {
    if (state.step !== 'asking') return;
    run(state.name, async () => {
      const { applyPlan, planFor } = await import('./backup-file.js');
      const plan = await planFor(state.file, state.replace);
      // Another tab may have stored more since the question, and the player has not been told of it.
      if (lossesOf(plan.notes).length > lossesOf(state.notes).length)
        return { ...state, notes: plan.notes };
      return conclude(state, await applyPlan(plan));
    });
  }

  function cancel(): void {
    if (state.step === 'asking') setState(state.before);
  }

  return { state, open, ask, confirm, cancel };
}
